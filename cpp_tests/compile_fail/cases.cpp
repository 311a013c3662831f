// Programs that must not compile, in either mode. Each `#if` line names a case, and the comment
// after it is what the error must say. With no case defined, the file compiles.
#include <tnx/FieldProxy.h>

using namespace tnx;

using Field = FieldProxy<SimFloat, FieldWidth::Wide>;

void Gameplay(SimFloat& x, Fixed32& f, const Field& a, SimStep dt, [[maybe_unused]] float runTime) {
    x = x * 0.5f + 9.81f * dt;
    constexpr float constant = 0.25F;
    x *= constant;
    f = f * 0.5_fx;
    a += a * 0.25f * dt;
#if CASE == 1 // a_run_time_float_needs_FromFloat
    x = runTime;
#elif CASE == 2  // a_run_time_float_needs_FromFloat
    x *= runTime;
#elif CASE == 3  // a_run_time_float_needs_FromFloat
    a = a * runTime;
#elif CASE == 4  // out_of_range.*SimStep
    x = 214749.0f;
#elif CASE == 5  // more_than_1_percent.*SimStep
    x = x * (1.0f / 512);
#elif CASE == 6  // would_round_to_1.*SimStep
    x *= 0.99996f;
#elif CASE == 7  // would_round_to_1.*SimStep
    a *= -0.99996f;
#elif CASE == 8  // more_than_1_percent
    x = 0.00001;
#elif CASE == 9  // rounds twice
    x = x * dt * dt;
#elif CASE == 10 // rounds twice
    x = dt * (-(x * dt) * 0.5f / 2);
#elif CASE == 11 // round twice
    a += a * dt * dt;
#elif CASE == 12 // store it in a tnx::Local
    auto t = a * a;
    a = 0;
    a = t;
#elif CASE == 13 // no matching
    f = Fixed32{5};
#elif CASE == 14 // no match|invalid operands
    f = f * 0.5f;
#elif CASE == 15 // tnx_fixed32_from_ratio
    constexpr Fixed32 undefined = Fixed32::FromRatio(1, 0);
#elif CASE == 16 // tnx_fixed32_from_ratio
    constexpr Fixed32 far = Fixed32::FromInt(214'749);
#elif CASE == 17 // tnx_fixed64_mul
    constexpr Fixed64 square = 2e7_fx64 * 2e7_fx64;
#elif CASE == 18 // this_literal_is_out_of_range
    f = 214748.3648_fx;
#elif CASE == 19 // one FieldWidth
    a = FieldProxy<SimFloat, FieldWidth::Scalar>(&x);
#elif CASE == 20 // read-only
    FieldProxy<const SimFloat, FieldWidth::Wide>{a} = 1;
#elif CASE == 21 // a_run_time_float_needs_FromFloat
    x = Sin(x) * runTime;
#endif
}
