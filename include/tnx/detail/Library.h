// The library's functions for each number type, under common names.
#pragma once

#include <tnx/tnx_fixed.h>

namespace tnx::detail {

#define TNX_BIND(name, function) static constexpr auto name = &function;

#define TNX_BIND_ARITHMETIC(type)                                                                  \
    TNX_BIND(FromRatio, type##_from_ratio)                                                         \
    TNX_BIND(FromFloat, type##_from_float)                                                         \
    TNX_BIND(FromDouble, type##_from_double)                                                       \
    TNX_BIND(ToFloat, type##_to_float)                                                             \
    TNX_BIND(ToDouble, type##_to_double)                                                           \
    TNX_BIND(Add, type##_add)                                                                      \
    TNX_BIND(Sub, type##_sub)                                                                      \
    TNX_BIND(Mul, type##_mul)                                                                      \
    TNX_BIND(Div, type##_div)                                                                      \
    TNX_BIND(Rem, type##_rem)                                                                      \
    TNX_BIND(AddInt, type##_add_int)                                                               \
    TNX_BIND(SubInt, type##_sub_int)                                                               \
    TNX_BIND(MulInt, type##_mul_int)                                                               \
    TNX_BIND(DivInt, type##_div_int)                                                               \
    TNX_BIND(RemInt, type##_rem_int)                                                               \
    TNX_BIND(IntSub, type##_int_sub)                                                               \
    TNX_BIND(IntDiv, type##_int_div)                                                               \
    TNX_BIND(IntRem, type##_int_rem)                                                               \
    TNX_BIND(Lerp, type##_lerp)                                                                    \
    TNX_BIND(Sqrt, type##_sqrt)                                                                    \
    TNX_BIND(CheckedAdd, type##_checked_add)                                                       \
    TNX_BIND(CheckedSub, type##_checked_sub)                                                       \
    TNX_BIND(CheckedMul, type##_checked_mul)                                                       \
    TNX_BIND(CheckedDiv, type##_checked_div)                                                       \
    TNX_BIND(CheckedRem, type##_checked_rem)                                                       \
    TNX_BIND(CheckedNeg, type##_checked_neg)                                                       \
    TNX_BIND(CheckedAbs, type##_checked_abs)                                                       \
    TNX_BIND(CheckedSqrt, type##_checked_sqrt)                                                     \
    TNX_BIND(CheckedFromDouble, type##_checked_from_double)                                        \
    TNX_BIND(Parse, type##_parse)                                                                  \
    TNX_BIND(Format, type##_format)                                                                \
    TNX_BIND(FormatDecimals, type##_format_decimals)

#define TNX_BIND_NEAREST(type)                                                                     \
    TNX_BIND(MulNearest, type##_mul_nearest)                                                       \
    TNX_BIND(DivNearest, type##_div_nearest)                                                       \
    TNX_BIND(CheckedMulNearest, type##_checked_mul_nearest)                                        \
    TNX_BIND(CheckedDivNearest, type##_checked_div_nearest)

#define TNX_BIND_FUNCTIONS(type)                                                                   \
    TNX_BIND(Sin, tnx_##type##_sin)                                                                \
    TNX_BIND(Cos, tnx_##type##_cos)                                                                \
    TNX_BIND(SinCos, tnx_##type##_sin_cos)                                                         \
    TNX_BIND(Tan, tnx_##type##_tan)                                                                \
    TNX_BIND(Asin, tnx_##type##_asin)                                                              \
    TNX_BIND(Acos, tnx_##type##_acos)                                                              \
    TNX_BIND(Atan, tnx_##type##_atan)                                                              \
    TNX_BIND(Atan2, tnx_##type##_atan2)                                                            \
    TNX_BIND(Hypot, tnx_##type##_hypot)                                                            \
    TNX_BIND(Exp, tnx_##type##_exp)                                                                \
    TNX_BIND(Exp2, tnx_##type##_exp2)                                                              \
    TNX_BIND(Log, tnx_##type##_log)                                                                \
    TNX_BIND(Log2, tnx_##type##_log2)                                                              \
    TNX_BIND(Pow, tnx_##type##_pow)                                                                \
    TNX_BIND(ExpRate, tnx_##type##_exp_rate)                                                       \
    TNX_BIND(PowRate, tnx_##type##_pow_rate)                                                       \
    TNX_BIND(MulUnit, tnx_##type##_mul_unit)                                                       \
    TNX_BIND(AngleFromRadians, tnx_angle_from_radians_##type)                                      \
    TNX_BIND(AngleToRadians, tnx_angle_to_radians_##type)                                          \
    TNX_BIND(AngleToDegrees, tnx_angle_to_degrees_##type)                                          \
    TNX_BIND(AngleAtan2, tnx_angle_atan2_##type)                                                   \
    TNX_BIND(SpinFromDegrees, tnx_spin_from_degrees_##type)                                        \
    TNX_BIND(SpinFromRadians, tnx_spin_from_radians_##type)

struct Fixed32Library {
    using Raw = TnxFixed32;
    static constexpr Raw One = TNX_FIXED32_ONE;
    static constexpr bool RoundsToNearest = false;
    TNX_BIND_ARITHMETIC(tnx_fixed32)
    TNX_BIND_NEAREST(tnx_fixed32)
    TNX_BIND_FUNCTIONS(fixed32)
    TNX_BIND(Rsqrt, tnx_fixed32_rsqrt)
};

struct FixedUnitLibrary {
    using Raw = TnxFixedUnit;
    static constexpr Raw One = TNX_FIXED_UNIT_ONE;
    static constexpr bool RoundsToNearest = false;
    TNX_BIND_ARITHMETIC(tnx_fixed_unit)
    TNX_BIND_NEAREST(tnx_fixed_unit)
    // A direction does not depend on the scale of its coordinates.
    TNX_BIND(AngleAtan2, tnx_angle_atan2_fixed32)
};

struct Fixed64Library {
    using Raw = TnxFixed64;
    static constexpr Raw One = TNX_FIXED64_ONE;
    static constexpr bool RoundsToNearest = true;
    TNX_BIND_ARITHMETIC(tnx_fixed64)
    TNX_BIND_FUNCTIONS(fixed64)
    TNX_BIND(MulNearest, tnx_fixed64_mul)
    TNX_BIND(DivNearest, tnx_fixed64_div)
    TNX_BIND(CheckedMulNearest, tnx_fixed64_checked_mul)
    TNX_BIND(CheckedDivNearest, tnx_fixed64_checked_div)
};

#undef TNX_BIND_ARITHMETIC
#undef TNX_BIND_NEAREST
#undef TNX_BIND_FUNCTIONS

} // namespace tnx::detail
