//! The exports whose arguments can be drawn one by one, by their number of parameters.

/// Hands the list to the macro `$with`. The tests walk it too.
#[doc(hidden)]
#[macro_export]
macro_rules! __plain_exports {
    (integer_results, $with:ident) => { $with! {
        (_):
            tnx_fixed32_from_int tnx_fixed32_to_int tnx_fixed32_round_to_int
            tnx_fixed32_to_fixed_unit tnx_fixed32_to_fixed64 tnx_fixed32_neg tnx_fixed32_abs
            tnx_fixed32_signum tnx_fixed32_floor tnx_fixed32_ceil tnx_fixed32_round tnx_fixed32_sqrt
            tnx_fixed32_rsqrt tnx_fixed32_sin tnx_fixed32_cos tnx_fixed32_sin_cos tnx_fixed32_tan
            tnx_fixed32_asin tnx_fixed32_acos tnx_fixed32_atan tnx_fixed32_exp tnx_fixed32_exp2
            tnx_fixed32_log tnx_fixed32_log2 tnx_fixed_unit_from_int tnx_fixed_unit_to_int
            tnx_fixed_unit_round_to_int tnx_fixed_unit_to_fixed32 tnx_fixed_unit_to_fixed64
            tnx_fixed_unit_neg tnx_fixed_unit_abs tnx_fixed_unit_signum tnx_fixed_unit_floor
            tnx_fixed_unit_ceil tnx_fixed_unit_round tnx_fixed_unit_sqrt tnx_fixed64_from_int
            tnx_fixed64_to_int tnx_fixed64_round_to_int tnx_fixed64_to_fixed32
            tnx_fixed64_to_fixed_unit tnx_fixed64_neg tnx_fixed64_abs tnx_fixed64_signum
            tnx_fixed64_floor tnx_fixed64_ceil tnx_fixed64_round tnx_fixed64_sqrt tnx_fixed64_sin
            tnx_fixed64_cos tnx_fixed64_sin_cos tnx_fixed64_tan tnx_fixed64_asin tnx_fixed64_acos
            tnx_fixed64_atan tnx_fixed64_exp tnx_fixed64_exp2 tnx_fixed64_log tnx_fixed64_log2
            tnx_angle_from_degrees tnx_angle_from_radians_fixed32 tnx_angle_to_radians_fixed32
            tnx_angle_to_degrees_fixed32 tnx_angle_from_radians_fixed64 tnx_angle_to_radians_fixed64
            tnx_angle_to_degrees_fixed64 tnx_angle_sin tnx_angle_cos tnx_angle_sin_cos
            tnx_angle_sin_unit tnx_angle_cos_unit tnx_angle_sin_cos_unit tnx_angle_asin
            tnx_angle_acos tnx_spin_from_degrees_fixed32 tnx_spin_from_radians_fixed32
            tnx_spin_from_degrees_fixed64 tnx_spin_from_radians_fixed64 tnx_fixed32_from_float
            tnx_fixed32_from_double tnx_fixed_unit_from_float tnx_fixed_unit_from_double
            tnx_fixed64_from_float tnx_fixed64_from_double tnx_angle_from_degrees_double
            tnx_angle_from_radians_double tnx_world_from_meters tnx_vec2_fixed32_neg
            tnx_vec2_fixed32_length tnx_vec2_fixed32_length_squared
            tnx_vec2_fixed32_length_squared_wide tnx_vec2_fixed32_perpendicular
            tnx_vec2_fixed_unit_neg tnx_vec2_fixed_unit_length tnx_vec2_fixed_unit_length_squared
            tnx_vec2_fixed_unit_length_squared_wide tnx_vec2_fixed_unit_perpendicular
            tnx_vec2_fixed64_neg tnx_vec2_fixed64_length tnx_vec2_fixed64_length_squared
            tnx_vec2_fixed64_length_squared_wide tnx_vec2_fixed64_perpendicular tnx_vec3_fixed32_neg
            tnx_vec3_fixed32_length tnx_vec3_fixed32_length_squared
            tnx_vec3_fixed32_length_squared_wide tnx_vec3_fixed_unit_neg tnx_vec3_fixed_unit_length
            tnx_vec3_fixed_unit_length_squared tnx_vec3_fixed_unit_length_squared_wide
            tnx_vec3_fixed64_neg tnx_vec3_fixed64_length tnx_vec3_fixed64_length_squared
            tnx_vec3_fixed64_length_squared_wide tnx_quat_conjugate tnx_world_from_units
            tnx_world_recenter;
        (_, _):
            tnx_fixed32_from_ratio tnx_fixed32_add tnx_fixed32_sub tnx_fixed32_mul tnx_fixed32_div
            tnx_fixed32_rem tnx_fixed32_mul_nearest tnx_fixed32_div_nearest tnx_fixed32_mul_unit
            tnx_fixed32_mul_unit_floor tnx_fixed32_mul_unit_nearest tnx_fixed32_add_int
            tnx_fixed32_sub_int tnx_fixed32_mul_int tnx_fixed32_div_int tnx_fixed32_rem_int
            tnx_fixed32_int_sub tnx_fixed32_int_div tnx_fixed32_int_rem tnx_fixed32_min
            tnx_fixed32_max tnx_fixed32_checked_neg tnx_fixed32_checked_abs tnx_fixed32_checked_sqrt
            tnx_fixed32_atan2 tnx_fixed32_hypot tnx_fixed32_pow tnx_fixed_unit_from_ratio
            tnx_fixed_unit_add tnx_fixed_unit_sub tnx_fixed_unit_mul tnx_fixed_unit_div
            tnx_fixed_unit_rem tnx_fixed_unit_mul_nearest tnx_fixed_unit_div_nearest
            tnx_fixed_unit_add_int tnx_fixed_unit_sub_int tnx_fixed_unit_mul_int
            tnx_fixed_unit_div_int tnx_fixed_unit_rem_int tnx_fixed_unit_int_sub
            tnx_fixed_unit_int_div tnx_fixed_unit_int_rem tnx_fixed_unit_min tnx_fixed_unit_max
            tnx_fixed_unit_checked_neg tnx_fixed_unit_checked_abs tnx_fixed_unit_checked_sqrt
            tnx_fixed64_from_ratio tnx_fixed64_add tnx_fixed64_sub tnx_fixed64_mul tnx_fixed64_div
            tnx_fixed64_rem tnx_fixed64_mul_unit tnx_fixed64_add_int tnx_fixed64_sub_int
            tnx_fixed64_mul_int tnx_fixed64_div_int tnx_fixed64_rem_int tnx_fixed64_int_sub
            tnx_fixed64_int_div tnx_fixed64_int_rem tnx_fixed64_min tnx_fixed64_max
            tnx_fixed64_checked_neg tnx_fixed64_checked_abs tnx_fixed64_checked_sqrt
            tnx_fixed64_atan2 tnx_fixed64_hypot tnx_fixed64_pow tnx_angle_from_turn_ratio
            tnx_angle_atan2_fixed32 tnx_angle_atan2_fixed64 tnx_angle_shortest_to
            tnx_fixed32_checked_from_double tnx_fixed_unit_checked_from_double
            tnx_fixed64_checked_from_double tnx_vec2_fixed32_add tnx_vec2_fixed32_sub
            tnx_vec2_fixed32_mul tnx_vec2_fixed32_div tnx_vec2_fixed32_dot tnx_vec2_fixed32_cross
            tnx_vec2_fixed32_dot_unit tnx_vec2_fixed32_cross_unit tnx_vec2_fixed32_distance
            tnx_vec2_fixed32_normalize tnx_vec2_fixed32_project_onto tnx_vec2_fixed32_slide_along
            tnx_vec2_fixed32_reflect tnx_vec2_fixed32_clamp_length tnx_vec2_fixed32_angle_between
            tnx_vec2_fixed32_rotate tnx_vec2_fixed_unit_add tnx_vec2_fixed_unit_sub
            tnx_vec2_fixed_unit_mul tnx_vec2_fixed_unit_div tnx_vec2_fixed_unit_dot
            tnx_vec2_fixed_unit_cross tnx_vec2_fixed_unit_distance tnx_vec2_fixed_unit_normalize
            tnx_vec2_fixed_unit_project_onto tnx_vec2_fixed_unit_slide_along
            tnx_vec2_fixed_unit_reflect tnx_vec2_fixed_unit_clamp_length
            tnx_vec2_fixed_unit_angle_between tnx_vec2_fixed_unit_rotate tnx_vec2_fixed64_add
            tnx_vec2_fixed64_sub tnx_vec2_fixed64_mul tnx_vec2_fixed64_div tnx_vec2_fixed64_dot
            tnx_vec2_fixed64_cross tnx_vec2_fixed64_dot_unit tnx_vec2_fixed64_cross_unit
            tnx_vec2_fixed64_distance tnx_vec2_fixed64_normalize tnx_vec2_fixed64_project_onto
            tnx_vec2_fixed64_slide_along tnx_vec2_fixed64_reflect tnx_vec2_fixed64_project_onto_unit
            tnx_vec2_fixed64_slide_along_unit tnx_vec2_fixed64_reflect_unit
            tnx_vec2_fixed64_clamp_length tnx_vec2_fixed64_angle_between tnx_vec2_fixed64_rotate
            tnx_vec3_fixed32_add tnx_vec3_fixed32_sub tnx_vec3_fixed32_mul tnx_vec3_fixed32_div
            tnx_vec3_fixed32_dot tnx_vec3_fixed32_cross tnx_vec3_fixed32_dot_unit
            tnx_vec3_fixed32_cross_unit tnx_vec3_fixed32_distance tnx_vec3_fixed32_normalize
            tnx_vec3_fixed32_project_onto tnx_vec3_fixed32_slide_along tnx_vec3_fixed32_reflect
            tnx_vec3_fixed32_clamp_length tnx_vec3_fixed32_angle_between tnx_vec3_fixed_unit_add
            tnx_vec3_fixed_unit_sub tnx_vec3_fixed_unit_mul tnx_vec3_fixed_unit_div
            tnx_vec3_fixed_unit_dot tnx_vec3_fixed_unit_cross tnx_vec3_fixed_unit_distance
            tnx_vec3_fixed_unit_normalize tnx_vec3_fixed_unit_project_onto
            tnx_vec3_fixed_unit_slide_along tnx_vec3_fixed_unit_reflect
            tnx_vec3_fixed_unit_clamp_length tnx_vec3_fixed_unit_angle_between tnx_vec3_fixed64_add
            tnx_vec3_fixed64_sub tnx_vec3_fixed64_mul tnx_vec3_fixed64_div tnx_vec3_fixed64_dot
            tnx_vec3_fixed64_cross tnx_vec3_fixed64_dot_unit tnx_vec3_fixed64_cross_unit
            tnx_vec3_fixed64_distance tnx_vec3_fixed64_normalize tnx_vec3_fixed64_project_onto
            tnx_vec3_fixed64_slide_along tnx_vec3_fixed64_reflect tnx_vec3_fixed64_project_onto_unit
            tnx_vec3_fixed64_slide_along_unit tnx_vec3_fixed64_reflect_unit
            tnx_vec3_fixed64_clamp_length tnx_vec3_fixed64_angle_between tnx_quat_from_axis_angle
            tnx_quat_mul tnx_quat_normalize tnx_quat_rotate_fixed32 tnx_quat_rotate_fixed_unit
            tnx_quat_rotate_fixed64 tnx_world_rebase tnx_world_difference tnx_world_distance
            tnx_world_equal tnx_random_new tnx_random_next_u64 tnx_random_angle tnx_random_unit_vec2
            tnx_random_unit_vec3 tnx_fixed32_exp_rate tnx_fixed64_exp_rate;
        (_, _, _):
            tnx_fixed32_clamp tnx_fixed32_lerp tnx_fixed32_step tnx_fixed32_checked_add
            tnx_fixed32_checked_sub tnx_fixed32_checked_mul tnx_fixed32_checked_div
            tnx_fixed32_checked_rem tnx_fixed32_checked_mul_nearest tnx_fixed32_checked_div_nearest
            tnx_fixed32_checked_mul_unit tnx_fixed_unit_clamp tnx_fixed_unit_lerp
            tnx_fixed_unit_step tnx_fixed_unit_checked_add tnx_fixed_unit_checked_sub
            tnx_fixed_unit_checked_mul tnx_fixed_unit_checked_div tnx_fixed_unit_checked_rem
            tnx_fixed_unit_checked_mul_nearest tnx_fixed_unit_checked_div_nearest tnx_fixed64_clamp
            tnx_fixed64_lerp tnx_fixed64_step tnx_fixed64_checked_add tnx_fixed64_checked_sub
            tnx_fixed64_checked_mul tnx_fixed64_checked_div tnx_fixed64_checked_rem
            tnx_angle_turn_toward tnx_spin_step tnx_vec2_fixed32_lerp tnx_vec2_fixed_unit_lerp
            tnx_vec2_fixed64_lerp tnx_vec3_fixed32_lerp tnx_vec3_fixed_unit_lerp
            tnx_vec3_fixed64_lerp tnx_quat_from_euler tnx_quat_nlerp tnx_quat_slerp
            tnx_fixed32_pow_rate tnx_fixed64_pow_rate;
        (_, _, _, _):
            tnx_field_from_float tnx_field_unit_from_float tnx_quat_integrate tnx_field_neg
            tnx_field_abs tnx_field_signum tnx_field_floor tnx_field_ceil tnx_field_round
            tnx_field_sqrt tnx_field_rsqrt tnx_field_exp tnx_field_log tnx_field_to_unit
            tnx_field_from_unit tnx_field_fill tnx_field_copy tnx_field_sin tnx_field_cos
            tnx_field_angle_sin tnx_field_angle_cos tnx_field_sum tnx_field_smallest
            tnx_field_largest tnx_random_int tnx_random_range_fixed32 tnx_random_range_fixed_unit
            tnx_random_range_fixed64 tnx_vec2_fixed32_clamp_length_step
            tnx_vec3_fixed32_clamp_length_step tnx_vec2_fixed64_clamp_length_step
            tnx_vec3_fixed64_clamp_length_step tnx_vec2_fixed32_rotate_step
            tnx_vec2_fixed_unit_rotate_step tnx_vec2_fixed64_rotate_step;
        (_, _, _, _, _):
            tnx_field_add tnx_field_sub tnx_field_mul tnx_field_div tnx_field_rem tnx_field_mul_unit
            tnx_field_div_unit tnx_field_scale tnx_field_add_scaled tnx_field_min tnx_field_max
            tnx_field_sin_cos tnx_field_angle_sin_cos tnx_field_atan2 tnx_field_recenter
            tnx_angle_turn_toward_step tnx_vec3_fixed32_rotate_step tnx_vec3_fixed_unit_rotate_step
            tnx_vec3_fixed64_rotate_step tnx_quat_turn_step tnx_quat_nlerp_step tnx_quat_slerp_step;
        (_, _, _, _, _, _):
            tnx_field_lerp tnx_field_clamp tnx_field_compare tnx_field_select tnx_field_step
            tnx_field_integrate tnx_field_damp tnx_field_length tnx_field_rebase tnx_random_fill;
        (_, _, _, _, _, _, _):
            tnx_field_advance tnx_field_advance_scaled;
        (_, _, _, _, _, _, _, _):
            tnx_field_normalize;
        (_, _, _, _, _, _, _, _, _):
            tnx_field_dot tnx_field_distance tnx_field_rotate;
        (_, _, _, _, _, _, _, _, _, _, _):
            tnx_field_cross;
    } };
    (float_results, $with:ident) => { $with! {
        (_):
            tnx_fixed32_to_float tnx_fixed32_to_double tnx_fixed_unit_to_float
            tnx_fixed_unit_to_double tnx_fixed64_to_float tnx_fixed64_to_double
            tnx_angle_to_degrees_double tnx_angle_to_radians_double tnx_world_to_meters;
        (_, _, _, _):
            tnx_field_to_float;
    } };
}
