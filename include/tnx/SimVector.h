// Vectors and rotations for gameplay code, with one interface on both sides of TNX_DETERMINISM.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/Quat.h>
#include <tnx/SimFloat.h>
#include <tnx/detail/Componentwise.h> // IWYU pragma: export
#include <tnx/detail/FloatVectorOps.h>

namespace tnx {

/// A position, velocity or force in the plane.
using SimVec2 = Vec2<SimFloat>;
/// A position, velocity or force in space.
using SimVec3 = Vec3<SimFloat>;
/// A direction or a normal in the plane, as Normalize gives it.
using SimDir2 = Vec2<SimUnit>;
/// A direction or a normal in space, as Normalize gives it.
using SimDir3 = Vec3<SimUnit>;
/// A rotation.
using SimQuat = QuatImpl<SimUnit>;
/// A rotation as a matrix.
using SimMat3 = Mat3Impl<SimUnit>;

} // namespace tnx
