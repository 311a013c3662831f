// Gameplay code on numbers follows the same code on doubles, in both modes, and gives the same bits
// and count on fields of every width.
#include "../unit/Support.h"
#include "Corpus.h"

#include <tnx/FieldProxy.h>

#include <functional>
#include <vector>

#define FORM(name, seconds, firstX, firstV, ...)                                                   \
    const auto name = []([[maybe_unused]] auto& x, [[maybe_unused]] auto& v, [[maybe_unused]] S k, \
                         SimStep dt) { __VA_ARGS__; };

// NOLINTBEGIN(bugprone-suspicious-include): the same text, compiled for each kind of number
namespace on_doubles {
using namespace real;
using S = SimFloat;
#include "NumberForms.inc"
} // namespace on_doubles

namespace on_sim {
using namespace tnx;
using S = SimFloat;
#include "NumberForms.inc"
} // namespace on_sim

namespace {

using namespace tnx;
using Model = void (*)(double&, double&, double, double);
using Form = void (*)(SimFloat&, SimFloat&, SimFloat, SimStep);

void CheckAgainstDouble(uint64_t seconds, double firstX, double firstV, Model model, Form form) {
    for (const uint32_t hz : Rates) {
        double expectedX = firstX;
        double expectedV = firstV;
        SimFloat x = SimFloat::FromDouble(firstX);
        SimFloat v = SimFloat::FromDouble(firstV);
        ResetSaturations();
        for (uint64_t tick = 0; tick < seconds * hz; ++tick) {
            model(expectedX, expectedV, 0.1, 1.0 / hz);
            form(x, v, 0.1f, SimStep(hz, tick));
        }
        EXPECT_TRUE(Follows(x.ToDouble(), expectedX)) << "x at " << hz << " Hz";
        EXPECT_TRUE(Follows(v.ToDouble(), expectedV)) << "v at " << hz << " Hz";
        EXPECT_EQ(Saturations(), 0U) << hz << " Hz";
    }
}

using Outcome = std::pair<std::vector<int32_t>, uint64_t>;
constexpr size_t Entities = 75;

/// Mostly everyday values, and some that saturate.
struct World {
    std::vector<SimFloat> X;
    std::vector<SimFloat> V;
    std::vector<uint32_t> Flags;

    World() {
        Values values;
        const auto next = [&](size_t i) {
            return SimFloat::FromRaw(i < 48 ? static_cast<int32_t>(values.Bits()) >> 14
                                            : values.Next<int32_t>());
        };
        for (size_t i = 0; i < Entities; ++i) {
            X.push_back(next(i));
            V.push_back(next(i));
            Flags.push_back(static_cast<uint32_t>(values.Bits()));
        }
    }
};

/// The bits and the count after some ticks at each rate.
Outcome After(const std::function<void(World&, SimStep)>& tick) {
    World world;
    ResetSaturations();
    for (const uint32_t hz : Rates) {
        for (uint64_t number = hz - 2; number < hz + 2; ++number) {
            tick(world, SimStep(hz, number));
        }
    }
    Outcome outcome{{}, Saturations()};
    for (const auto* field : {&world.X, &world.V}) {
        std::ranges::transform(*field, std::back_inserter(outcome.first), BitsOf<SimFloat>);
    }
    EXPECT_EQ(TakeFieldError(), TNX_OK);
    return outcome;
}

Outcome OnNumbers(Form form, bool masked) {
    return After([&](World& world, SimStep dt) {
        for (size_t i = 0; i < Entities; ++i) {
            if (!masked || (world.Flags[i] & 1) != 0) {
                form(world.X[i], world.V[i], 0.1f, dt);
            }
        }
    });
}

template <FieldWidth W>
Outcome OnFields(void (*form)(const FieldProxy<SimFloat, W>&, const FieldProxy<SimFloat, W>&,
                              SimFloat, SimStep)) {
    return After([&](World& world, SimStep dt) {
        const auto update = [&](auto block) { form(block(world.X), block(world.V), 0.1f, dt); };
        if constexpr (W == FieldWidth::WideMask) {
            ForEachBlock(Entities, TnxMask{world.Flags.data(), 1}, update);
        } else {
            ForEachBlock<W>(Entities, update);
        }
    });
}

#undef FORM
#define FORM(name, seconds, firstX, firstV, ...)                                                   \
    TEST(NumberForms, name) {                                                                      \
        CheckAgainstDouble(seconds, firstX, firstV, on_doubles::name, on_sim::name);               \
        EXPECT_EQ(OnFields<FieldWidth::Scalar>(on_sim::name), OnNumbers(on_sim::name, false));     \
        EXPECT_EQ(OnFields<FieldWidth::Wide>(on_sim::name), OnNumbers(on_sim::name, false));       \
        EXPECT_EQ(OnFields<FieldWidth::WideMask>(on_sim::name), OnNumbers(on_sim::name, true));    \
    }
#include "NumberForms.inc"
// NOLINTEND(bugprone-suspicious-include)

} // namespace
