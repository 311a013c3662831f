// How float mode borrows a function that only the library has: it converts the arguments, calls,
// and converts back. Float code counts no saturations, so neither does any of this.
#pragma once

#include <tnx/Vector.h>

namespace tnx::detail {

/// `call()`, but for a float `T` without whatever it counts.
template <class T, class Function> TNX_INLINE auto Borrowing(const Function& call) {
    if constexpr (FixedNumber<T>) {
        return call();
    } else {
        const uint64_t before = tnx_saturations();
        const auto result = call();
        tnx_saturations_rewind(before);
        return result;
    }
}

/// To nearest, within the range. NaN gives 0.
constexpr int32_t RawNear(double value) {
    return value > -INT32_MAX && value < INT32_MAX
               ? static_cast<int32_t>(value + (value < 0 ? -0.5 : 0.5))
           : value > 0 ? INT32_MAX
           : value < 0 ? -INT32_MAX
                       : 0;
}

/// The raw FixedUnit of a unit value.
template <class U> constexpr int32_t RawUnit(U unit) {
    if constexpr (FixedNumber<U>) {
        return U::Unwrap(unit);
    } else {
        return RawNear(unit.ToDouble() * TNX_FIXED_UNIT_ONE);
    }
}
template <class U> constexpr TnxVec3FixedUnit RawUnits(Vec3<U> v) {
    return {RawUnit(v.X), RawUnit(v.Y), RawUnit(v.Z)};
}
template <class U> constexpr Vec3<U> UnitsOf(TnxVec3FixedUnit v) {
    return {U::FromRaw(v.x), U::FromRaw(v.y), U::FromRaw(v.z)};
}

/// The direction of these components in 32 bits, with 29 or more of them for the largest.
template <class Result, class T, Same<T>... Rest>
constexpr Result RawDirection(T first, Rest... rest) {
    if constexpr (FixedNumber<T> && sizeof(T) == 4) {
        return {T::Unwrap(first), T::Unwrap(rest)...};
    } else if constexpr (FixedNumber<T>) {
        const uint64_t all = (Magnitude(T::Unwrap(first)) | ... | Magnitude(T::Unwrap(rest)));
        const auto divisor = static_cast<int64_t>(all >> 31) + 1;
        return {static_cast<int32_t>(T::Unwrap(first) / divisor),
                static_cast<int32_t>(T::Unwrap(rest) / divisor)...};
    } else {
        const double sum = (Abs(first).ToDouble() + ... + Abs(rest).ToDouble());
        const double scale = sum > 0 ? 0x1.8p30 / sum : 0;
        return {RawNear(first.ToDouble() * scale), RawNear(rest.ToDouble() * scale)...};
    }
}

} // namespace tnx::detail
