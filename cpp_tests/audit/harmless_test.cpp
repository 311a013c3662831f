// The audit has nothing to say about the corpus, all of which follows double, or about the swarm.
#include "Listed.h"

#include "../../examples/swarm/Swarm.h"

#include <tnx/SimVector.h>

namespace {

using namespace tnx;
using S = SimFloat;

/// The slowest rate of the corpus for the whole time, and the fastest for a second.
template <class Tick> void Play(uint64_t seconds, const Tick& fresh) {
    for (const uint32_t hz : {30U, 512U}) {
        auto tick = fresh;
        for (uint64_t number = 0; number < hz * (hz == 30 ? seconds : 1); ++number) {
            tick(SimStep(hz, number));
        }
    }
}

// NOLINTBEGIN(bugprone-suspicious-include): the text of the corpus
TEST_F(Audit, NumberForms) {
#define FORM(name, seconds, firstX, firstV, ...)                                                   \
    Play(seconds, [&, x = S::FromDouble(firstX), v = S::FromDouble(firstV)](SimStep dt) mutable {  \
        static_cast<void>(v), static_cast<void>(x);                                                \
        __VA_ARGS__;                                                                               \
    });
    const S k = 0.1f;
#include "../corpus/NumberForms.inc"
#undef FORM
}

TEST_F(Audit, ValueForms) {
    struct State {
        S X;
        SimVec2 P;
        SimVec2 V{1, 0.04f};
        SimVec3 R{3, 0, 0.1f};
        Angle Heading;
        SimQuat Q;
    };
#define FORM(name, seconds, ...)                                                                   \
    Play(seconds, [&, state = State()](SimStep dt) mutable {                                       \
        [[maybe_unused]] auto& [x, p, v, r, heading, q] = state;                                   \
        __VA_ARGS__;                                                                               \
    });
    const S k = 0.1f;
    const SimDir3 up(0, 1, 0);
    const SimDir2 dir = Normalize(State().V).value_or(SimDir2());
    const SimDir3 slope = Normalize(SimVec3(0.02f, 1, 0)).value_or(up);
#include "../corpus/ValueForms.inc"
#undef FORM
}
// NOLINTEND(bugprone-suspicious-include)

TEST_F(Audit, Swarm) {
    swarm::World world(100);
    for (uint64_t tick = 0; tick < 512; ++tick) {
        EXPECT_EQ(world.Tick(tick).Status, TNX_OK);
    }
}

} // namespace
