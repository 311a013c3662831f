// Gameplay code on vectors and rotations follows the same code on doubles, in both modes.
#include "Corpus.h"

#include <tnx/SimVector.h>

#include <vector>

#define FORM(name, seconds, ...)                                                                   \
    void name(State& s, SimStep dt) {                                                              \
        [[maybe_unused]] auto& [k, x, p, v, r, heading, q] = s;                                    \
        __VA_ARGS__;                                                                               \
    }

#define FORMS_IN(types)                                                                            \
    using namespace types;                                                                         \
    using S = SimFloat;                                                                            \
    struct State {                                                                                 \
        S K = 0.1f;                                                                                \
        S X = 0;                                                                                   \
        SimVec2 P;                                                                                 \
        SimVec2 V{1, 0.04f};                                                                       \
        SimVec3 R{3, 0, 0.1f};                                                                     \
        Angle Heading;                                                                             \
        SimQuat Q;                                                                                 \
                                                                                                   \
        /* Rotations show as the ends of 10 m arms. */                                             \
        [[nodiscard]] std::vector<S> Numbers() const {                                             \
            const SimVec2 arm = Rotate(SimVec2(10, 0), Heading);                                   \
            const SimVec3 tip = Q * SimVec3(10, 0, 0);                                             \
            return {X, P.X, P.Y, V.X, V.Y, R.X, R.Y, R.Z, arm.X, arm.Y, tip.X, tip.Y, tip.Z};      \
        }                                                                                          \
    };                                                                                             \
    const SimDir3 up(0, 1, 0);                                                                     \
    const auto dir = Normalize(State().V).value_or(decltype(Normalize(SimVec2()))::value_type());  \
    const SimDir3 slope = Normalize(SimVec3(0.02f, 1, 0)).value_or(up);

// NOLINTBEGIN(bugprone-suspicious-include): the same text, compiled for each kind of number
namespace on_doubles {
FORMS_IN(real)
#include "ValueForms.inc"
} // namespace on_doubles

namespace on_sim {
FORMS_IN(tnx)
#include "ValueForms.inc"
} // namespace on_sim

namespace {

void Check(uint64_t seconds, void (*model)(on_doubles::State&, double),
           void (*form)(on_sim::State&, tnx::SimStep)) {
    for (const uint32_t hz : Rates) {
        on_doubles::State expected;
        on_sim::State found;
        tnx::ResetSaturations();
        for (uint64_t tick = 0; tick < seconds * hz; ++tick) {
            model(expected, 1.0 / hz);
            form(found, tnx::SimStep(hz, tick));
        }
        for (size_t i = 0; i < found.Numbers().size(); ++i) {
            EXPECT_TRUE(Follows(found.Numbers()[i].ToDouble(), expected.Numbers()[i]))
                << "number " << i << " at " << hz << " Hz";
        }
        EXPECT_EQ(tnx::Saturations(), 0U) << hz << " Hz";
    }
}

#undef FORM
#define FORM(name, seconds, ...)                                                                   \
    TEST(ValueForms, name) { Check(seconds, on_doubles::name, on_sim::name); }
#include "ValueForms.inc"
// NOLINTEND(bugprone-suspicious-include)

} // namespace
