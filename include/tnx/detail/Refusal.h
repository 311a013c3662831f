// How the headers refuse a program that would give a wrong answer. The overload that it would pick
// cannot be used, and carries the remedy twice: as text for clang, and as a template argument,
// which other compilers show in the first line of their error.
#pragma once

// For a deleted function, clang would list every other overload.
#if defined(__clang__)
#define TNX_DELETE(message) __attribute__((unavailable(message)))
#else
#define TNX_DELETE(message) = delete
#endif

// The parameter list of a constructor that takes `value`, a float of type `F`. With it clang says
// why an argument is no constant, also deep inside the standard library. A type trait has no
// caller, and gets no warning.
#if defined(__clang__)
#define TNX_LITERAL_ONLY(value)                                                                    \
    (const F& value, [[maybe_unused]] const char* caller = __builtin_FUNCTION())                   \
        _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wgcc-compat\"")      \
            __attribute__((diagnose_if(!__builtin_constant_p(value) && caller[0] != 0,             \
                                       "a run-time float needs FromFloat, and a literal that "     \
                                       "passes through a template needs its type: SimFloat(0.5f)", \
                                       "warning"))) _Pragma("clang diagnostic pop")
#else
#define TNX_LITERAL_ONLY(value) (const F& value)
#endif

namespace tnx::remedy {

struct keep_a_per_tick_value_in_auto_or_round_it_with_a_cast_to_SimFloat;
struct dt_times_dt_rounds_twice_so_use_two_statements;
struct apply_this_to_the_rate_before_dt_or_round_with_a_cast_to_SimFloat;
struct divide_by_dt_and_by_the_rate_in_turn;
struct this_gives_a_SimFine_so_narrow_the_right_side_with_a_cast_to_SimFloat_or_SimVec3;
struct for_an_angle_a_second_use_Spin;
struct turn_with_FromAxisAngle_one_axis_at_a_time_or_with_Integrate;
struct SimStep_takes_whole_ticks_a_second_such_as_60;
struct Every_takes_a_whole_number_of_ticks;
struct FromRaw_takes_an_integer_no_wider_than_the_raw_value_so_cast_it_or_use_FromRatio;
struct for_the_raw_value_use_ToFixed_and_its_member_Value;
struct Normalize_gives_an_optional_so_test_it_and_use_star_or_value_or;
struct for_the_elements_use_Data_or_at_Scalar_width_Value;
struct a_view_would_outlive_this_Local_so_name_the_Local_or_return_it_as_a_Local;

} // namespace tnx::remedy
