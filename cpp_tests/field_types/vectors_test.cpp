// Operations on vectors of fields, and others that have several results.
#include "Combinations.h"

using namespace field_types;

namespace {

template <class T> Vec3<T> VectorAt(size_t first, size_t i) {
    return {Column<T>(first)[i], Column<T>(first + 1)[i], Column<T>(first + 2)[i]};
}
template <class T, class Block> auto VectorIn(Block block, size_t first) {
    return FieldVec3{block(Column<T>(first)), block(Column<T>(first + 1)),
                     block(Column<T>(first + 2))};
}

/// `op(out, a, b)` on fields against `plain(a, b)`, for a result of `R`.
template <class R, class A, class B, class Op, class Plain> void CheckVectors(Op op, Plain plain) {
    if constexpr (std::is_invocable_r_v<Vec3<R>, Plain, Vec3<A>, Vec3<B>>) {
        ExpectSame<R, 3>(
            [&](auto block, auto& out) {
                op(FieldVec3{block(out[0]), block(out[1]), block(out[2])}, VectorIn<A>(block, 0),
                   VectorIn<B>(block, 3));
            },
            [&](auto block, auto& out) {
                const size_t i = block.Begin;
                const Vec3<R> result = plain(VectorAt<A>(0, i), VectorAt<B>(3, i));
                std::tie(out[0][i], out[1][i], out[2][i]) = std::tie(result.X, result.Y, result.Z);
            });
    }
}

/// `op(a, b)` for a second vector of fields, and for one vector.
template <class A, class B, class Op> void CheckMeasure(Op op) {
    if constexpr (std::is_invocable_v<Op, Vec3<A>, Vec3<B>>) {
        ExpectSame<std::invoke_result_t<Op, Vec3<A>, Vec3<B>>, 2>(
            [&](auto block, auto& out) {
                block(out[0]) = op(VectorIn<A>(block, 0), VectorIn<B>(block, 3));
                block(out[1]) = op(VectorIn<A>(block, 0), VectorAt<B>(3, 40));
            },
            [&](auto block, auto& out) {
                const size_t i = block.Begin;
                out[0][i] = op(VectorAt<A>(0, i), VectorAt<B>(3, i));
                out[1][i] = op(VectorAt<A>(0, i), VectorAt<B>(3, 40));
            });
    }
}

template <class Each> void ForEachPair(Each each) {
    Combinations = 0;
    ForEach(Numbers(), [&](auto a) { ForEach(Numbers(), [&](auto b) { each(a, b); }); });
    EXPECT_GE(Combinations, 4);
}

TEST(FieldTypes, Measures) {
    ForEachPair([]<class A, class B>(std::type_identity<A>, std::type_identity<B>) {
        CheckMeasure<A, B>(LAMBDA((const auto& a, const auto& b), Dot(a, b)));
        CheckMeasure<A, B>(LAMBDA((const auto& a, const auto& b), Distance(a, b)));
        if constexpr (std::is_same_v<A, B>) {
            CheckMeasure<A, B>(LAMBDA((const auto& a, const auto&), Length(a)));
        }
    });
}

TEST(FieldTypes, Vectors) {
    ForEachPair([]<class R, class A>(std::type_identity<R>, std::type_identity<A>) {
        using Unit = detail::UnitOf<A>;
        static const auto turn = QuatImpl<Unit>::FromEuler(10_deg, 20_deg, 30_deg);
        CheckVectors<R, A, A>(
            [](const auto& out, const auto& a, const auto&) { Normalize(out, a); },
            LAMBDA((Vec3<A> a, auto), Normalize(a).value_or(Vec3<Unit>())));
        CheckVectors<R, A, A>(
            [](const auto& out, const auto& a, const auto&) { Rotate(out, turn, a); },
            LAMBDA((Vec3<A> a, auto), Rotate(turn, a)));
        ForEach(Numbers(), []<class B>(std::type_identity<B>) {
            CheckVectors<R, A, B>(
                [](const auto& out, const auto& a, const auto& b) { Cross(out, a, b); },
                LAMBDA((auto a, auto b), Cross(a, b)));
        });
    });
}

TEST(FieldTypes, SinesWithCosines) {
    Combinations = 0;
    const auto both = LAMBDA((auto phase), SinCos(phase));
    ForEach(Numbers(), [&]<class R>(std::type_identity<R>) {
        ForEach(Elements(), [&]<class A>(std::type_identity<A>) {
            if constexpr (requires(A phase, R result) { result = both(phase).Sin; }) {
                ExpectSame<R, 2>(
                    [](auto block, auto& out) {
                        SinCos(block(out[0]), block(out[1]), block(Column<A>(0)));
                    },
                    [&](auto block, auto& out) {
                        out[0][block.Begin] = both(Column<A>(0)[block.Begin]).Sin;
                        out[1][block.Begin] = both(Column<A>(0)[block.Begin]).Cos;
                    });
            }
        });
    });
    EXPECT_GE(Combinations, 7);
}

} // namespace
