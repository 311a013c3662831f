// The library's vector and quaternion functions for each number type, under common names.
#pragma once

#include <tnx/Fixed64.h>

namespace tnx::detail {

template <class Ops, int N> struct VectorOps;
template <class UnitOps> struct QuatOps;

#define TNX_BIND_VECTOR(n, Ops, type, ...)                                                         \
    template <> struct VectorOps<OpsOf<Ops>, n> {                                                  \
        TNX_BIND(Dot, tnx_vec##n##_##type##_dot)                                                   \
        TNX_BIND(Cross, tnx_vec##n##_##type##_cross)                                               \
        TNX_BIND(Length, tnx_vec##n##_##type##_length)                                             \
        TNX_BIND(LengthSquaredWide, tnx_vec##n##_##type##_length_squared_wide)                     \
        TNX_BIND(Distance, tnx_vec##n##_##type##_distance)                                         \
        TNX_BIND(Normalize, tnx_vec##n##_##type##_normalize)                                       \
        TNX_BIND(ProjectOnto, tnx_vec##n##_##type##_project_onto)                                  \
        TNX_BIND(SlideAlong, tnx_vec##n##_##type##_slide_along)                                    \
        TNX_BIND(Reflect, tnx_vec##n##_##type##_reflect)                                           \
        TNX_BIND(ClampLength, tnx_vec##n##_##type##_clamp_length)                                  \
        TNX_BIND(RotateStep, tnx_vec##n##_##type##_rotate_step)                                    \
        TNX_BIND(AngleBetween, tnx_vec##n##_##type##_angle_between)                                \
        TNX_BIND_ROTATE_##n(type) __VA_ARGS__                                                      \
    };
#define TNX_BIND_ROTATE_2(type) TNX_BIND(Rotate, tnx_vec2_##type##_rotate)
#define TNX_BIND_ROTATE_3(type) TNX_BIND(Rotate, tnx_quat_rotate_##type)

// The forms that take a FixedUnit vector, whose names end in `products` and `normals`.
#define TNX_BIND_BY_UNIT(prefix, products, normals)                                                \
    TNX_BIND(DotUnit, prefix##_dot##products)                                                      \
    TNX_BIND(CrossUnit, prefix##_cross##products)                                                  \
    TNX_BIND(ProjectOntoUnit, prefix##_project_onto##normals)                                      \
    TNX_BIND(SlideAlongUnit, prefix##_slide_along##normals)                                        \
    TNX_BIND(ReflectUnit, prefix##_reflect##normals)

TNX_BIND_VECTOR(2, Fixed32, fixed32, TNX_BIND_BY_UNIT(tnx_vec2_fixed32, _unit, ))
TNX_BIND_VECTOR(3, Fixed32, fixed32, TNX_BIND_BY_UNIT(tnx_vec3_fixed32, _unit, ))
TNX_BIND_VECTOR(2, FixedUnit, fixed_unit, TNX_BIND_BY_UNIT(tnx_vec2_fixed_unit, , ))
TNX_BIND_VECTOR(3, FixedUnit, fixed_unit, TNX_BIND_BY_UNIT(tnx_vec3_fixed_unit, , ))
TNX_BIND_VECTOR(2, Fixed64, fixed64, TNX_BIND_BY_UNIT(tnx_vec2_fixed64, _unit, _unit))
TNX_BIND_VECTOR(3, Fixed64, fixed64, TNX_BIND_BY_UNIT(tnx_vec3_fixed64, _unit, _unit))

#undef TNX_BIND_VECTOR
#undef TNX_BIND_ROTATE_2
#undef TNX_BIND_ROTATE_3
#undef TNX_BIND_BY_UNIT

template <> struct QuatOps<OpsOf<FixedUnit>> {
    TNX_BIND(FromAxisAngle, tnx_quat_from_axis_angle)
    TNX_BIND(FromEuler, tnx_quat_from_euler)
    TNX_BIND(Mul, tnx_quat_mul)
    TNX_BIND(Normalize, tnx_quat_normalize)
    TNX_BIND(Nlerp, tnx_quat_nlerp)
    TNX_BIND(Slerp, tnx_quat_slerp)
    TNX_BIND(TurnStep, tnx_quat_turn_step)
    TNX_BIND(NlerpStep, tnx_quat_nlerp_step)
    TNX_BIND(SlerpStep, tnx_quat_slerp_step)
    TNX_BIND(Integrate, tnx_quat_integrate)
};

} // namespace tnx::detail
