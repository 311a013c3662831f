// tnx-fixed through FieldProxy, in whichever mode this file is built.
#include "Loops.h"

#include <tnx/FieldProxy.h>

using namespace tnx;

namespace {

constexpr const char* Formats = IsDeterministic ? "dd" : "ff";
constexpr SimFloat Factor = SimFloat::FromRaw(RawFactor);
constexpr SimFloat Drag = SimFloat::FromRaw(RawDrag);
constexpr SimFloat Damping = SimFloat::FromRaw(RawDamping);

/// Calls `update(field, dt, block)`, where `field(i)` is the proxy for column `i`.
template <bool OneByOne, class Function> void Blocks(const Arrays& arrays, Function update) {
    const Arrays local = arrays;
    const SimStep dt(Rate, arrays.Tick);
    const auto each = [&](auto block) {
        update([&](size_t column) { return block(local.As<SimFloat>(column)); }, dt, block);
    };
    if constexpr (OneByOne) {
        ForEachBlock<FieldWidth::Scalar>(arrays.Count, each);
    } else if (arrays.Mask != nullptr) {
        ForEachBlock(arrays.Count, *arrays.Mask, each);
    } else {
        ForEachBlock(arrays.Count, each);
    }
}

#define PROXY_AS(operation, name, formats, oneByOne, ...)                                          \
    CONTENDER(operation, name, formats, !(oneByOne),                                               \
              Blocks<oneByOne>(arrays, [&](auto f, [[maybe_unused]] SimStep dt,                    \
                                           [[maybe_unused]] auto block) { __VA_ARGS__; }))
#define PROXY(operation, ...) PROXY_AS(operation, "FieldProxy", Formats, false, __VA_ARGS__)
#define AXES(statements)                                                                           \
    {                                                                                              \
        const auto axis = [&](auto pos, auto vel) { statements; };                                 \
        axis(f(0), f(3));                                                                          \
        axis(f(1), f(4));                                                                          \
        axis(f(2), f(5));                                                                          \
    }
#define TICK(operation, statements, fused)                                                         \
    PROXY(operation, AXES(statements)),                                                            \
        PROXY_AS(operation, "FieldProxy fused", Formats, false, AXES(fused)),                      \
        PROXY_AS(operation, "FieldProxy Scalar", Formats, true, AXES(statements))

const Contender All[] = {
    PROXY("add", f(2) = f(0) + f(1)),
    PROXY("mul", f(2) = f(0) * f(1)),
    PROXY("div", f(2) = f(0) / f(1)),
    PROXY("scale", f(1) = f(0) * Factor),
    PROXY("add_scaled", f(0) += f(1) * Factor),
    PROXY("integrate", f(0) += f(1) * dt),
    PROXY("damp", f(0) -= f(0) * Damping * dt),
    PROXY("gameplay",
          f(3) = (f(0) * f(1) > f(2))
                     .Choose((f(0) * f(1) - f(2)) / f(2) + f(0), f(0) * f(2) + f(1) - f(2))),
    TICK("tick", pos += vel * dt; vel *= Drag, AdvanceScaled(pos, vel, Drag, dt)),
    TICK("tick_damped", pos += vel * dt; vel -= vel * Damping * dt, Advance(pos, vel, Damping, dt)),
#ifdef TNX_DETERMINISM
    PROXY("sqrt", f(1) = Sqrt(f(0))),
    PROXY("atan2", f(2) = Atan2(f(0), f(1))),
    PROXY("exp", f(1) = Exp(f(0))),
    PROXY("log", f(1) = Log(f(0))),
    PROXY("length", f(3) = Length(FieldVec3{f(0), f(1), f(2)})),
    PROXY_AS("sin", "FieldProxy", "du", false, block(arrays.As<SimUnit>(1)) = Sin(f(0))),
#endif
    {},
};

} // namespace

const Contender* contenders() { return All; }
