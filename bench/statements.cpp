// Times single statements on vector, rotation and integer fields, and the whole of examples/rts, at
// Scalar width and on each vector backend. Each case counts its entities.
#include "../examples/rts/Search.h"

#include <benchmark/benchmark.h>

#include <string>

using namespace tnx;

namespace {

using S = SimFloat;
constexpr size_t Count = 4096;

template <class T, size_t N> struct Columns {
    alignas(64) T At[N][Count + 16];
};

/// Inputs, and outputs that no statement reads, so that every round does the same work.
struct World {
    Columns<S, 10> Numbers;
    Columns<SimUnit, 15> Units;
    Columns<Angle, 3> Angles;
    Columns<int32_t, 3> Wholes;
    Columns<uint32_t, 3> Flags;
    std::vector<uint32_t> Listed;
    size_t Counted = 0;

    World() {
        Random random(7);
        for (size_t i = 0; i < Count; ++i) {
            const SimDir3 n = SimDir3::Convert(random.UnitVec3());
            const auto q =
                SimQuat::FromEuler(random.NextAngle(), random.NextAngle(), random.NextAngle());
            const auto r =
                SimQuat::FromEuler(random.NextAngle(), random.NextAngle(), random.NextAngle());
            size_t column = 0;
            for (const SimUnit part : {n.X, n.Y, n.Z, q.X, q.Y, q.Z, q.W, r.X, r.Y, r.Z, r.W}) {
                Units.At[column++][i] = part;
            }
            for (auto& numbers : Numbers.At) {
                numbers[i] = random.Range(S(-20), S(20));
            }
            for (size_t each = 0; each < 3; ++each) {
                Angles.At[each][i] = random.NextAngle();
                Wholes.At[each][i] = static_cast<int32_t>(random.Int(1, 1000));
                Flags.At[each][i] = static_cast<uint32_t>(random.Int(1, Count - 1));
            }
        }
    }
};

World Everything;

/// Makes each view when it is asked for, so that one entity pays for no other.
template <FieldWidth W> struct Fields {
    FieldBlock<W> Block;

#define VIEW(name, kind, ...)                                                                      \
    [[nodiscard, gnu::always_inline]] const auto name() const {                                    \
        auto& at = Everything.kind.At;                                                             \
        return Block(__VA_ARGS__);                                                                 \
    }
    // clang-format off
    VIEW(P, Numbers, at[0], at[1], at[2]) VIEW(V, Numbers, at[3], at[4], at[5]) VIEW(A, Numbers, at[0], at[1])
    VIEW(Out, Numbers, at[6], at[7], at[8]) VIEW(Flat, Numbers, at[6], at[7])
    VIEW(X, Numbers, at[9]) VIEW(Y, Numbers, at[0]) VIEW(Number, Numbers, at[6])
    VIEW(N, Units, at[0], at[1], at[2]) VIEW(Q, Units, at[3], at[4], at[5], at[6])
    VIEW(R, Units, at[7], at[8], at[9], at[10]) VIEW(Turned, Units, at[11], at[12], at[13], at[14])
    VIEW(H, Angles, at[0]) VIEW(G, Angles, at[1]) VIEW(Heading, Angles, at[2])
    VIEW(I, Wholes, at[0]) VIEW(J, Wholes, at[1]) VIEW(Whole, Wholes, at[2])
    VIEW(F, Flags, at[0]) VIEW(U, Flags, at[1]) VIEW(Bits, Flags, at[2])
    // clang-format on
#undef VIEW
};

/// Registers `run(width)` at Scalar width and for each backend that this CPU has.
template <class Run> void Add(const std::string& name, Run run) {
    const auto add = [&]<FieldWidth W>(const std::string& who, const char* backend) {
        if (tnx_set_backend(backend) == TNX_OK) {
            benchmark::RegisterBenchmark((name + "/" + who).c_str(), [=](benchmark::State& state) {
                tnx_set_backend(backend);
                state.counters["entities"] = static_cast<double>(run.template operator()<W>(state));
                if (TakeFieldError() != TNX_OK || Saturations() != 0) {
                    state.SkipWithError("a statement failed or saturated");
                }
            })->MinTime(0.02);
        }
    };
    if constexpr (IsDeterministic) {
        add.template operator()<FieldWidth::Scalar>("Scalar", "avx2");
        add.template operator()<FieldWidth::Wide>("avx2", "avx2");
        add.template operator()<FieldWidth::Wide>("avx512", "avx512");
    } else {
        add.template operator()<FieldWidth::Wide>("float", "avx2");
    }
}

#define STATEMENT(name, ...)                                                                       \
    Add(name, []<FieldWidth W>(benchmark::State& state) {                                          \
        uint64_t tick = 0;                                                                         \
        for ([[maybe_unused]] const auto round : state) {                                          \
            [[maybe_unused]] const SimStep dt(60, tick++), eighth = dt.Every(8);                   \
            Everything.Listed.clear();                                                             \
            ForEachBlock<W>(Count, [&](auto block) __attribute__((always_inline)) {                \
                const Fields<W> e{block};                                                          \
                __VA_ARGS__;                                                                       \
            });                                                                                    \
            benchmark::ClobberMemory();                                                            \
        }                                                                                          \
        return Count;                                                                              \
    })

void AddStatements() {
    static const Spin quick = Spin::FromDegrees(200);
    static const std::span<const S> table(Everything.Numbers.At[9], Count);
    STATEMENT("ClampLength(v, 8)", e.Out() = ClampLength(e.V(), 8));
    STATEMENT("p + ClampLength(v, 8 * dt)", e.Out() = e.P() + ClampLength(e.V(), 8 * dt));
    STATEMENT("SlideAlong(v, n)", e.Out() = SlideAlong(e.V(), e.N()));
    STATEMENT("AngleBetween(p, v)", e.Heading() = AngleBetween(e.P(), e.V()));
    STATEMENT("Rotate(v2, angle)", e.Flat() = Rotate(e.A(), e.H()));
    STATEMENT("Rotate(v2, spin * dt)", e.Flat() = Rotate(e.A(), quick * dt));
    STATEMENT("q * v", e.Out() = e.Q() * e.V());
    STATEMENT("q * r", e.Turned() = e.Q() * e.R());
    STATEMENT("Normalize(q)", e.Turned() = Normalize(e.Q()));
    STATEMENT("Integrate(q, v, dt)", e.Turned() = Integrate(e.Q(), e.V(), dt));
    STATEMENT("Slerp(q, r, 0.3f)", e.Turned() = Slerp(e.Q(), e.R(), 0.3f));
    STATEMENT("Slerp(q, r, 2 * dt)", e.Turned() = Slerp(e.Q(), e.R(), 2 * dt));
    STATEMENT("FromAxisAngle(n, angle)", e.Turned() = SimQuat::FromAxisAngle(e.N(), e.H()));
    STATEMENT("FromEuler(a, b, a)", e.Turned() = SimQuat::FromEuler(e.H(), e.G(), e.H()));
    STATEMENT("a.TurnToward(b, spin * dt)", e.Heading() = e.H().TurnToward(e.G(), quick * dt));
    STATEMENT("a + FromDegrees(x) * dt", e.Heading() = e.H() + Spin::FromDegrees(e.X()) * dt);
    STATEMENT("a + spin * x * dt", e.Heading() = e.H() + quick * e.X() * dt);
    STATEMENT("p + x * dt.Every(8)", e.Number() = e.Y() + e.X() * eighth);
    STATEMENT("i - j", e.Whole() = e.I() - e.J());
    STATEMENT("i * j", e.Whole() = e.I() * e.J());
    STATEMENT("i / j", e.Whole() = e.I() / e.J());
    STATEMENT("u % v", e.Bits() = e.F() % e.U());
    STATEMENT("x + i", e.Number() = e.X() + e.I());
    STATEMENT("x.RoundToInt()", e.Whole() = e.X().RoundToInt());
    STATEMENT("u ^ (x < 0).Choose(4, 0)", e.Bits() = e.F() ^ (e.X() < 0).Choose(4, 0));
    STATEMENT("Gather(x, u)", e.Number() = Gather(table, e.F()));
    STATEMENT("CountWhere(x < 0)", Everything.Counted += CountWhere(e.X() < 0));
    STATEMENT("Where(x < 0).AppendIndices",
              Where(e.X() < 0).AppendIndices(Everything.Listed, block.Begin));
}

/// Fifteen ticks from the fifth second of the battle, between two searches.
void AddBattle() {
    static const rts::Battle start = [] {
        rts::Battle battle;
        rts::Search search;
        for (uint64_t tick = 0; tick <= 256; ++tick) {
            battle.Tick(tick, search);
        }
        return battle;
    }();
    Add("rts", []<FieldWidth W>(benchmark::State& state) {
        rts::Battle battle;
        for ([[maybe_unused]] const auto round : state) {
            state.PauseTiming();
            battle = start;
            state.ResumeTiming();
            for (uint64_t tick = 257; tick < 272; ++tick) {
                battle.Tick<W == FieldWidth::Scalar ? W : FieldWidth::WideMask>(
                    tick, [](auto&... /*unused*/) {});
            }
        }
        return 15 * rts::UnitCount;
    });
}

} // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if constexpr (IsDeterministic) {
        AddStatements();
    }
    AddBattle();
    benchmark::RunSpecifiedBenchmarks();
}
