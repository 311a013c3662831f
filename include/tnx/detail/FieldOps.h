// The operations of field expressions. `Apply` defines each on one element, by the scalar operator.
// `Kernel` overloads are the library calls that give the same bits and count for a whole tile; an
// operation or a mix of types without one runs `Apply` in a loop.
#pragma once

#include <tnx/SimVector.h>

namespace tnx::detail {

/// What a comparison gives for each element: 1 or 0.
struct Truth {
    uint32_t Value = 0;
};

// Kernels see SimFloat as Fixed32, and SimUnit as FixedUnit.
template <class T> struct Storage {
    using Type = T;
};
template <class T> struct Storage<PerTick<T>> : Storage<T> {};
template <class T> struct Storage<SimFloatImpl<T>> {
    using Type = T;
};
template <class T> struct Storage<SimUnitImpl<T>> {
    using Type = typename SimUnitImpl<T>::Stored;
};
template <class T> using StorageOf = typename Storage<T>::Type;

/// A kernel's output, with the length and the mask of the call.
template <class K> struct Out {
    int32_t* Data;
    size_t Count;
    const TnxMask* Mask;

    template <class Function, class... Arguments>
    void Run(Function function, Arguments... arguments) const {
        Report(function(Data, arguments..., Count, Mask));
    }

    static void Report(TnxStatus status) {
        if (status != TNX_OK) [[unlikely]] {
            tnx_on_field_error(status);
        }
    }
};

/// A kernel's input.
template <class K> struct In {
    const int32_t* Data;
};

/// An input with one value for all elements. Where no kernel takes it as such, it fills a tile.
template <class K> struct Uniform {
    int32_t Value;
    Out<K> Tile;

    operator In<K>() const {
        Out<K>{Tile.Data, Tile.Count, nullptr}.Run(tnx_field_fill, Value);
        return {Tile.Data};
    }
};

template <class K> concept Narrow = Same<K, Fixed32> || Same<K, FixedUnit>;
template <class K> using Any = Like<In<K>>;
using Out32 = Out<Fixed32>;
using In32 = In<Fixed32>;

#define TNX_APPLY(parameters, expression)                                                          \
    static constexpr auto Apply parameters->decltype(expression) { return expression; }

struct AddOp {
    TNX_APPLY((auto a, auto b), a + b)
    template <Narrow K> static void Kernel(Out<K> out, Any<K> a, Any<K> b) {
        out.Run(tnx_field_add, a.Data, b.Data);
    }
    // Moving offsets to another origin is adding a constant.
    template <Narrow K> static void Kernel(Out<K> out, In<K> a, Uniform<K> b) {
        out.Run(tnx_field_rebase, a.Data, b.Value, 0);
    }
    template <Narrow K> static void Kernel(Out<K> out, Uniform<K> a, In<K> b) { Kernel(out, b, a); }
};

struct SubOp {
    TNX_APPLY((auto a, auto b), a - b)
    template <Narrow K> static void Kernel(Out<K> out, Any<K> a, Any<K> b) {
        out.Run(tnx_field_sub, a.Data, b.Data);
    }
    template <Narrow K> static void Kernel(Out<K> out, In<K> a, Uniform<K> b) {
        out.Run(tnx_field_rebase, a.Data, 0, b.Value);
    }
};

struct MulOp {
    TNX_APPLY((auto a, auto b), a* b)
    static void Kernel(Out32 out, In32 a, In32 b) { out.Run(tnx_field_mul, a.Data, b.Data); }
    static void Kernel(Out32 out, In32 a, Uniform<Fixed32> k) {
        out.Run(tnx_field_scale, a.Data, k.Value);
    }
    static void Kernel(Out32 out, In<FixedUnit> unit, In32 a) { Kernel(out, a, unit); }
    template <Narrow K> static void Kernel(Out<K> out, Any<K> a, In<FixedUnit> unit) {
        out.Run(tnx_field_mul_unit, a.Data, unit.Data);
    }
    template <Narrow K> static void Kernel(Out<K> out, In<K> a, SimStep dt) {
        out.Run(tnx_field_step, a.Data, dt.Hz(), dt.Tick());
    }
};

/// Operations that can raise a float exception. In float mode their last operand is 1 in idle
/// slots.
struct Partial {};

struct DivOp : Partial {
    TNX_APPLY((auto a, auto b), a / b)
    static void Kernel(Out32 out, In32 a, In32 b) { out.Run(tnx_field_div, a.Data, b.Data); }
    static void Kernel(Out<FixedUnit> out, In<FixedUnit> a, In<FixedUnit> b) {
        out.Run(tnx_field_div_unit, a.Data, b.Data);
    }
};

struct RemOp : Partial {
    TNX_APPLY((auto a, auto b), a % b)
    template <Narrow K> static void Kernel(Out<K> out, Any<K> a, Any<K> b) {
        out.Run(tnx_field_rem, a.Data, b.Data);
    }
};

struct NegOp {
    TNX_APPLY((auto a), -a)
    template <Narrow K> static void Kernel(Out<K> out, In<K> a) { out.Run(tnx_field_neg, a.Data); }
};

/// The conversion in an assignment to a field of `T`.
template <class T> struct ConvertOp {
    template <class From>
        requires std::is_convertible_v<From, T>
    static constexpr T Apply(From from) {
        return from;
    }
    template <Integer I>
        requires(!std::is_convertible_v<I, T>) && IsNumber<T>
    static constexpr T Apply(I n) {
        return T::FromInt(n);
    }
    template <class K> static void Kernel(Out<K> out, In<K> a) { out.Run(tnx_field_copy, a.Data); }
    template <class K> static void Kernel(Out<K> out, Uniform<K> a) {
        out.Run(tnx_field_fill, a.Value);
    }
    static void Kernel(Out32 out, In<FixedUnit> a) { out.Run(tnx_field_from_unit, a.Data); }
    static void Kernel(Out<FixedUnit> out, In32 a) { out.Run(tnx_field_to_unit, a.Data); }
};

/// An explicit conversion.
template <class T> struct CastOp : ConvertOp<T> {
    TNX_APPLY((auto a), T::Convert(a))
};

#define TNX_COMPARISON(name, op, code)                                                             \
    struct name {                                                                                  \
        TNX_APPLY((auto a, auto b), Truth{(a op b) ? 1U : 0U})                                     \
        static void Kernel(Out<Truth> out, In32 a, In32 b) {                                       \
            Out32::Report(tnx_field_compare(reinterpret_cast<uint32_t*>(out.Data), a.Data, b.Data, \
                                            code, out.Count, out.Mask));                           \
        }                                                                                          \
        static void Kernel(Out<Truth> out, In<FixedUnit> a, In<FixedUnit> b) {                     \
            Kernel(out, In32{a.Data}, In32{b.Data});                                               \
        }                                                                                          \
    };
TNX_COMPARISON(LessOp, <, TNX_COMPARISON_LESS)
TNX_COMPARISON(LessEqualOp, <=, TNX_COMPARISON_LESS_EQUAL)
TNX_COMPARISON(GreaterOp, >, TNX_COMPARISON_GREATER)
TNX_COMPARISON(GreaterEqualOp, >=, TNX_COMPARISON_GREATER_EQUAL)
TNX_COMPARISON(EqualOp, ==, TNX_COMPARISON_EQUAL)
TNX_COMPARISON(NotEqualOp, !=, TNX_COMPARISON_NOT_EQUAL)
#undef TNX_COMPARISON

struct AndOp {
    TNX_APPLY((Truth a, Truth b), Truth{a.Value & b.Value})
    static void Kernel(Out<Truth> out, In<Truth> a, In<Truth> b) {
        out.Run(tnx_field_min, a.Data, b.Data);
    }
};

struct OrOp {
    TNX_APPLY((Truth a, Truth b), Truth{a.Value | b.Value})
    static void Kernel(Out<Truth> out, In<Truth> a, In<Truth> b) {
        out.Run(tnx_field_max, a.Data, b.Data);
    }
};

struct NotOp {
    TNX_APPLY((Truth a), Truth{a.Value ^ 1U})
};

/// A select on the bits, which compilers vectorize where they would not a conditional on floats.
template <class T> T Select(bool condition, T yes, T no) {
    const uint32_t mask = condition ? UINT32_MAX : 0;
    return BitCast<T>((BitCast<uint32_t>(yes) & mask) | (BitCast<uint32_t>(no) & ~mask));
}

/// Both arms have been converted to one type.
struct ChooseOp {
    template <class T> static T Apply(Truth condition, T yes, T no) {
        return Select(condition.Value != 0, yes, no);
    }
    template <class K> static void Kernel(Out<K> out, In<Truth> condition, Any<K> yes, Any<K> no) {
        out.Run(tnx_field_select, reinterpret_cast<const uint32_t*>(condition.Data), yes.Data,
                no.Data);
    }
};

#define TNX_FUNCTION(name, Base, ...)                                                              \
    struct name##Op : Base {                                                                       \
        TNX_APPLY((auto... operands), name(operands...))                                           \
        __VA_ARGS__                                                                                \
    };
#define TNX_UNARY_KERNEL(Result, kernel)                                                           \
    static void Kernel(Out<Result> out, In32 a) { out.Run(kernel, a.Data); }
#define TNX_TRIG_KERNELS(function)                                                                 \
    TNX_UNARY_KERNEL(FixedUnit, tnx_field_##function)                                              \
    static void Kernel(Out<FixedUnit> out, In<Angle> a) {                                          \
        out.Run(tnx_field_angle_##function, reinterpret_cast<const TnxAngle*>(a.Data));            \
    }
#define TNX_BINARY_KERNEL(kernel)                                                                  \
    template <Narrow K> static void Kernel(Out<K> out, Any<K> a, Any<K> b) {                       \
        out.Run(kernel, a.Data, b.Data);                                                           \
    }

struct Total {};

TNX_FUNCTION(
    Abs, Total,
    template <Narrow K> static void Kernel(Out<K> out, In<K> a) { out.Run(tnx_field_abs, a.Data); })
TNX_FUNCTION(Sign, Total, TNX_UNARY_KERNEL(Fixed32, tnx_field_signum))
TNX_FUNCTION(Floor, Total, TNX_UNARY_KERNEL(Fixed32, tnx_field_floor))
TNX_FUNCTION(Ceil, Total, TNX_UNARY_KERNEL(Fixed32, tnx_field_ceil))
TNX_FUNCTION(Round, Total, TNX_UNARY_KERNEL(Fixed32, tnx_field_round))
TNX_FUNCTION(Sqrt, Partial, TNX_UNARY_KERNEL(Fixed32, tnx_field_sqrt))
TNX_FUNCTION(Rsqrt, Partial, TNX_UNARY_KERNEL(Fixed32, tnx_field_rsqrt))
TNX_FUNCTION(Exp, Partial, TNX_UNARY_KERNEL(Fixed32, tnx_field_exp))
TNX_FUNCTION(Log, Partial, TNX_UNARY_KERNEL(Fixed32, tnx_field_log))
TNX_FUNCTION(Sin, Total, TNX_TRIG_KERNELS(sin))
TNX_FUNCTION(Cos, Total, TNX_TRIG_KERNELS(cos))
TNX_FUNCTION(FixedSin, Total, TNX_TRIG_KERNELS(sin))
TNX_FUNCTION(FixedCos, Total, TNX_TRIG_KERNELS(cos))
TNX_FUNCTION(Tan, Total, )
TNX_FUNCTION(Asin, Total, )
TNX_FUNCTION(Acos, Total, )
TNX_FUNCTION(Atan, Total, )
TNX_FUNCTION(Exp2, Partial, )
TNX_FUNCTION(Log2, Partial, )
TNX_FUNCTION(Pow, Partial, )
TNX_FUNCTION(Min, Total, TNX_BINARY_KERNEL(tnx_field_min))
TNX_FUNCTION(Max, Total, TNX_BINARY_KERNEL(tnx_field_max))
TNX_FUNCTION(Fmod, Partial, TNX_BINARY_KERNEL(tnx_field_rem))
TNX_FUNCTION(
    Atan2, Total,
    static void Kernel(Out32 out, In32 y, In32 x) { out.Run(tnx_field_atan2, y.Data, x.Data); })
TNX_FUNCTION(
    Lerp, Total, static void Kernel(Out32 out, In32 a, In32 b, In32 t) {
        out.Run(tnx_field_lerp, a.Data, b.Data, t.Data);
    })
TNX_FUNCTION(
    Clamp, Total,
    template <Narrow K> static void Kernel(Out<K> out, In<K> a, Uniform<K> low, Uniform<K> high) {
        out.Run(tnx_field_clamp, a.Data, low.Value, high.Value);
    })

#undef TNX_FUNCTION
#undef TNX_UNARY_KERNEL
#undef TNX_TRIG_KERNELS
#undef TNX_BINARY_KERNEL

/// The length of (a, b, 0), which is how the kernel computes it.
struct HypotOp {
    TNX_APPLY((auto a, auto b, auto /*zero*/), Hypot(a, b))
    static void Kernel(Out32 out, In32 a, In32 b, In32 zero) {
        out.Run(tnx_field_length, a.Data, b.Data, zero.Data);
    }
};

struct LengthOp {
    template <class T> TNX_APPLY((T x, T y, T z), Length(Vec3<T>(x, y, z)))
    template <Narrow K> static void Kernel(Out<K> out, In<K> x, In<K> y, In<K> z) {
        out.Run(tnx_field_length, x.Data, y.Data, z.Data);
    }
};

struct DotOp {
    template <class T, class U>
    TNX_APPLY((T x, T y, T z, U p, U q, U r), Dot(Vec3<T>(x, y, z), Vec3<U>(p, q, r)))
    static void Kernel(Out32 out, In32 x, In32 y, In32 z, In32 p, In32 q, In32 r) {
        out.Run(tnx_field_dot, x.Data, y.Data, z.Data, p.Data, q.Data, r.Data);
    }
};

struct DistanceOp {
    template <class T>
    TNX_APPLY((T x, T y, T z, T p, T q, T r), Distance(Vec3<T>(x, y, z), Vec3<T>(p, q, r)))
    static void Kernel(Out32 out, In32 x, In32 y, In32 z, In32 p, In32 q, In32 r) {
        out.Run(tnx_field_distance, x.Data, y.Data, z.Data, p.Data, q.Data, r.Data);
    }
};

#undef TNX_APPLY

} // namespace tnx::detail
