// Sine and cosine as FixedUnit, whatever TNX_DETERMINISM says. Both are within 0.75 unit for every
// input and never beyond +-1; the sine is exactly odd and the cosine exactly even.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/Angle.h>

namespace tnx {

/// The sine of radians.
inline FixedUnit FixedSin(Fixed32 radians) { return Sin(radians); }
/// The cosine of radians.
inline FixedUnit FixedCos(Fixed32 radians) { return Cos(radians); }
/// The sine of an angle.
inline FixedUnit FixedSin(Angle angle) {
    return FixedUnit::FromRaw(tnx_angle_sin_unit(angle.Value));
}
/// The cosine of an angle.
inline FixedUnit FixedCos(Angle angle) {
    return FixedUnit::FromRaw(tnx_angle_cos_unit(angle.Value));
}

} // namespace tnx
