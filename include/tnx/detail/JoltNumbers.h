// One number between gameplay and Jolt. Include <tnx/JoltBridge.h>.
//
// A `shift` is how far gameplay's origin lies from Jolt's along one axis, in units. It is 0 for
// anything but a position.
#pragma once

// Jolt needs this header before any other of its own.
#include <Jolt/Jolt.h>

#if defined(TNX_DETERMINISM) && !defined(JPH_CROSS_PLATFORM_DETERMINISTIC)
#error                                                                                             \
    "TNX_DETERMINISM needs a deterministic Jolt: build Jolt with -DCROSS_PLATFORM_DETERMINISTIC=ON, or set TNX_ENABLE_ROLLBACK=ON and add tnx-fixed before Jolt"
#endif

#include <tnx/SimVector.h>
#include <tnx/World.h>

#include <algorithm>
#include <cmath>

namespace tnx::detail {

/// The raw value of 1.0 in T's fixed-point form.
template <class T>
inline constexpr int64_t UnitsInOne = Same<T, UnitOf<T>> ? TNX_FIXED_UNIT_ONE : TNX_FIXED32_ONE;

/// Units and shifts are cut to this, so that their difference fits 64 bits. It is 2.3e14 m.
inline constexpr int64_t FarthestUnits = int64_t{1} << 61;

/// How many metres from its origin Jolt tells every unit apart.
inline constexpr double LosslessMeters = Same<JPH::Real, double> ? 0x1p39 : 1024;

/// By its bits, which -ffast-math leaves alone. NaN is not below anything.
inline bool MagnitudeIsBelow(double value, double limit) {
    return (BitCast<int64_t>(value) & INT64_MAX) < BitCast<int64_t>(limit);
}

/// Whether a float holds it as a finite number.
inline bool IsFinite(double value) { return MagnitudeIsBelow(value, 0x1.ffffffp127); }

/// Whether Jolt can be given it. It asserts on NaN, and on a vector whose square overflows.
template <class T> bool IsUsable(T value) {
    return FixedNumber<T> || MagnitudeIsBelow(value.ToDouble(), 1e14);
}

/// Below 2^43 units, a value in units as a double is right to within 0.002. So one that is nearer
/// than this to a whole unit rounds to it, and one that is further than 1 minus this does not.
inline constexpr double ClearOfATie = 0.498;

/// A finite value in the units of the fixed-point type T, to nearest. It never counts.
template <class T> int64_t NearestUnits(double value) {
    const double scaled = value * UnitsInOne<T>;
    if (MagnitudeIsBelow(scaled, 0x1p43)) {
        const auto guess = static_cast<int64_t>(scaled + std::copysign(0.5, scaled));
        if (MagnitudeIsBelow(scaled - static_cast<double>(guess), ClearOfATie)) {
            return guess;
        }
    }
    // The library rounds the fraction, which always fits.
    constexpr auto limit = static_cast<double>(FarthestUnits) / UnitsInOne<T>;
    const double bounded = std::clamp(value, -limit, limit);
    const auto whole = static_cast<int64_t>(bounded);
    return whole * UnitsInOne<T> +
           BitCast<int32_t>(T::FromDouble(bounded - static_cast<double>(whole)));
}

inline int32_t CutToRaw(int64_t units) {
    return static_cast<int32_t>(std::clamp<int64_t>(units, INT32_MIN, INT32_MAX));
}

inline double ShiftInMeters(int64_t shift) { return static_cast<double>(shift) / TNX_FIXED32_ONE; }

/// To nearest. NaN gives 0 and infinity saturates, both counted, in float mode too.
template <class T> T FromReal(double value, int64_t shift = 0) {
    if constexpr (!FixedNumber<T>) {
        return IsFinite(value) ? T::FromDouble(value - ShiftInMeters(shift))
                               : T(decltype(T().ToFixed())::FromDouble(value));
    } else {
        if (!IsFinite(value)) {
            return T::FromDouble(value);
        }
        const int64_t units = NearestUnits<T>(value) - shift;
        if (units != CutToRaw(units)) {
            tnx_on_saturation(1);
        }
        return T::FromRaw(CutToRaw(units));
    }
}

/// Whether `value` is finite and FromReal would give `field`. It never counts.
template <class T> bool RoundsTo(double value, T field, int64_t shift) {
    if constexpr (FixedNumber<T>) {
        return IsFinite(value) &&
               CutToRaw(NearestUnits<T>(value) - shift) == BitCast<int32_t>(field);
    } else {
        return IsFinite(value) && IsUsable(field) && FromReal<T>(value, shift) == field;
    }
}

/// The same, with no call in the usual cases. A push does little else, so it must be inlined.
template <class T> JPH_INLINE bool PullsAs(double value, T field, int64_t shift) {
    if constexpr (FixedNumber<T>) {
        const auto raw = BitCast<int32_t>(field);
        const double gap = value * UnitsInOne<T> - static_cast<double>(raw + shift);
        if (std::abs(shift) < int64_t{1} << 42) [[likely]] {
            if (MagnitudeIsBelow(gap, ClearOfATie)) [[likely]] {
                return true;
            }
            // Only the ends of the range stand for values that are further away.
            if (!MagnitudeIsBelow(gap, 1 - ClearOfATie) && raw != INT32_MIN && raw != INT32_MAX) {
                return false;
            }
        }
    } else if (shift == 0 && BitCast<int64_t>(value) == BitCast<int64_t>(field.ToDouble()) &&
               IsUsable(field)) {
        return true;
    }
    return RoundsTo(value, field, shift);
}

template <class T> bool IsWithinHalfAUnit(double value, T field, int64_t shift) {
    return MagnitudeIsBelow(value - ShiftInMeters(shift) - field.ToDouble(), 0.5 / UnitsInOne<T>);
}

/// A coordinate of a position. One that Jolt cannot hold to the last unit counts.
inline JPH::Real MetersToReal(double meters) {
    if (std::abs(meters) > LosslessMeters) {
        tnx_on_saturation(1);
    }
    return static_cast<JPH::Real>(meters);
}

/// The same, from gameplay's origin.
template <class T> JPH::Real ToReal(T coordinate, int64_t shift = 0) {
    if constexpr (FixedNumber<T>) {
        if (shift != 0) {
            const WorldPos point{{shift + BitCast<int32_t>(coordinate), 0, 0}, {}};
            return MetersToReal(point.ToMeters().X);
        }
    }
    return MetersToReal(coordinate.ToDouble() + ShiftInMeters(shift));
}

} // namespace tnx::detail
