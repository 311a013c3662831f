// Every field operation, with every combination of element types that the plain operation takes, at
// every width: it gives the plain operation's type, bits and count.
#pragma once

#include "../unit/Support.h"

#include <tnx/FieldProxy.h>

#include <array>
#include <vector>

namespace field_types {

using namespace tnx;

inline constexpr size_t Count = 107;
using Bits = std::vector<int32_t>;
using Outcome = std::pair<Bits, uint64_t>;

template <class... Ts> struct Types {};
using Numbers = Types<SimFloat, SimUnit, Fixed32, FixedUnit>;
using Elements = Types<SimFloat, SimUnit, Fixed32, FixedUnit, Angle>;

/// Operand number `place`: everyday values, and then any.
template <class T> const std::vector<T>& Column(size_t place) {
    static const auto columns = [] {
        Values values;
        std::array<std::vector<T>, 6> all;
        for (std::vector<T>& column : all) {
            for (size_t i = 0; i < Count; ++i) {
                const int32_t raw = i < 64
                                        ? static_cast<int32_t>(values.Bits()) >> (i < 32 ? 16 : 11)
                                        : values.Next<int32_t>();
                column.push_back(T::FromRaw(
                    static_cast<std::conditional_t<std::is_same_v<T, Angle>, uint32_t, int32_t>>(
                        raw)));
            }
        }
        return all;
    }();
    return columns.at(place);
}

inline const std::vector<uint32_t> Flags = [] {
    Values values;
    std::vector<uint32_t> flags(Count);
    std::ranges::generate(flags, [&] { return static_cast<uint32_t>(values.Bits()); });
    return flags;
}();

/// Marks an operand that is one value for all entities.
template <class T> struct One {};

template <class T> T ValueAt(std::type_identity<T> /*type*/, size_t place, size_t i) {
    return Column<T>(place)[i];
}
template <class T> T ValueAt(std::type_identity<One<T>> /*type*/, size_t place, size_t /*i*/) {
    return Column<T>(place)[7];
}
template <int N>
int ValueAt(std::type_identity<std::integral_constant<int, N>> /*type*/, size_t /*place*/,
            size_t /*i*/) {
    return N;
}
template <int N> using Whole = std::integral_constant<int, N>;
template <class T> using PlainOf = decltype(ValueAt(std::type_identity<T>(), 0, 0));

template <class T, class Block> auto OperandIn(Block block, size_t place) {
    if constexpr (std::is_same_v<T, PlainOf<T>>) {
        return block(Column<T>(place));
    } else {
        return ValueAt(std::type_identity<T>(), place, 0);
    }
}

/// What `store(block, results)` leaves in `N` fields of `R`, and counts.
template <FieldWidth W, class R, size_t N, class Store> Outcome After(bool masked, Store store) {
    std::array<std::vector<R>, N> results;
    results.fill(std::vector<R>(Count));
    const auto update = [&](FieldBlock<W> block) { store(block, results); };
    FieldReport report;
    if constexpr (W == FieldWidth::Wide) {
        report = ForEachBlock<W>(Count, update);
    } else {
        report = ForEachBlock<W>(Count, TnxMask{Flags.data(), masked ? 1U : ~0U}, update);
    }
    EXPECT_EQ(report.Status, TNX_OK);
    Bits bits;
    for (const std::vector<R>& result : results) {
        std::ranges::transform(result, std::back_inserter(bits), BitsOf<R>);
    }
    return {bits, report.Saturations};
}

inline int Combinations = 0;

template <class R, size_t N, bool EveryWidth = true, class OnFields, class OnValues>
void ExpectSame(OnFields onFields, OnValues onValues) {
    SCOPED_TRACE(__PRETTY_FUNCTION__);
    ++Combinations;
    const Outcome masked = After<FieldWidth::Scalar, R, N>(true, onValues);
    EXPECT_EQ((After<FieldWidth::WideMask, R, N>(true, onFields)), masked);
    if constexpr (EveryWidth) {
        EXPECT_EQ((After<FieldWidth::Scalar, R, N>(true, onFields)), masked);
        EXPECT_EQ((After<FieldWidth::Wide, R, N>(false, onFields)),
                  (After<FieldWidth::Scalar, R, N>(false, onValues)));
    }
}

/// `op` on operands of these types, if the plain operation takes them.
template <class Op, class... Ts, size_t... Place>
void Check(Op op, Types<Ts...> /*types*/, std::index_sequence<Place...> /*places*/) {
    if constexpr (std::is_invocable_v<Op, PlainOf<Ts>...>) {
        using Result = std::invoke_result_t<Op, PlainOf<Ts>...>;
        constexpr bool isCondition = std::is_same_v<Result, bool>;
        using R = std::conditional_t<isCondition, Angle, Result>;
        const auto stored = [](auto&& result) -> decltype(auto) {
            if constexpr (!isCondition) {
                return TNX_FORWARD(result);
            } else if constexpr (std::is_same_v<decltype(result), bool&&>) {
                return result ? 90_deg : 0_deg;
            } else {
                return Choose(TNX_FORWARD(result), 90_deg, 0_deg);
            }
        };
        ExpectSame<R, 1, (std::is_same_v<Ts, PlainOf<Ts>> && ...)>(
            [&](auto block, auto& out) {
                block(out[0]) = stored(op(OperandIn<Ts>(block, Place)...));
            },
            [&](auto block, auto& out) {
                out[0][block.Begin] =
                    stored(op(ValueAt(std::type_identity<Ts>(), Place, block.Begin)...));
            });
    }
}

template <class... Ts, class Op> void Check(Op op) {
    Check(op, Types<Ts...>(), std::index_sequence_for<Ts...>());
}

template <class... Ts, class Each> void ForEach(Types<Ts...> /*types*/, Each each) {
    (each(std::type_identity<Ts>()), ...);
}

template <class Op> void CheckUnary(Op op) {
    ForEach(Elements(), [&]<class A>(std::type_identity<A>) { Check<A>(op); });
}

/// The larger integer is beyond every type's range.
template <class Op> void CheckBinary(Op op) {
    ForEach(Elements(), [&]<class A>(std::type_identity<A>) {
        ForEach(Elements(), [&]<class B>(std::type_identity<B>) { Check<A, B>(op); });
    });
    ForEach(Types<SimFloat, SimUnit, Angle>(), [&]<class A>(std::type_identity<A>) {
        Check<A, One<SimFloat>>(op);
        Check<One<SimUnit>, A>(op);
        Check<A, Whole<-3>>(op);
        Check<Whole<7>, A>(op);
    });
    Check<SimFloat, Whole<1'000'000>>(op);
}

template <class Op> void CheckTernary(Op op) {
    ForEach(Numbers(), [&]<class A>(std::type_identity<A>) {
        ForEach(Numbers(), [&]<class B>(std::type_identity<B>) {
            ForEach(Numbers(), [&]<class C>(std::type_identity<C>) { Check<A, B, C>(op); });
        });
        Check<A, Whole<-1>, Whole<1'000'000>>(op);
        Check<One<A>, A, One<A>>(op);
    });
}

#define LAMBDA(parameters, ...) [] parameters -> decltype(__VA_ARGS__) { return __VA_ARGS__; }
#define CASE(name, check, parameters, ...)                                                         \
    TEST(FieldTypes, name) {                                                                       \
        Combinations = 0;                                                                          \
        check(LAMBDA(parameters, __VA_ARGS__));                                                    \
        EXPECT_GT(Combinations, 0);                                                                \
    }
#define UNARY(name, ...) CASE(name, CheckUnary, (auto a), __VA_ARGS__)
#define BINARY(name, ...) CASE(name, CheckBinary, (auto a, auto b), __VA_ARGS__)
#define FUNCTION_OF_ONE(name) UNARY(name, name(a))
#define FUNCTION_OF_TWO(name) BINARY(name, name(a, b))

} // namespace field_types
