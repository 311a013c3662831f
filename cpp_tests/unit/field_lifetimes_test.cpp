// Views, Locals and the expressions over them: what they refer to, and for how long.
#include "Support.h"

#include <tnx/FieldProxy.h>

#include <vector>

using namespace tnx;

namespace {

using Numbers = std::vector<SimFloat>;
template <FieldWidth W> using Field = FieldProxy<SimFloat, W>;

template <FieldWidth W> [[gnu::noinline]] auto TwiceTheSum(Field<W> a, Field<W> b) {
    const Local<SimFloat, W> sum = a + b;
    return sum + sum;
}
template <FieldWidth W> [[gnu::noinline]] auto OneMore(Field<W> a, Field<W> b) {
    return TwiceTheSum(a, b) + Local<SimFloat, W>(a, 1);
}
template <FieldWidth W> [[gnu::noinline]] auto Larger(Field<W> a, Field<W> b) {
    const Local<bool, W> isLess = a < b;
    return isLess.Choose(b, a);
}
template <FieldWidth W> [[gnu::noinline]] auto Diagonal(Field<W> a) {
    const Local<SimFloat, W> x = a * 2;
    const Local<SimFloat, W> y = a * 3;
    const Local<SimFloat, W> z = a * 6;
    return Length(FieldVec3{x, y, z});
}

/// Runs `update(out, a, b)` at every width, with `a` as 3 and `b` as 4.
template <class Update> void ExpectAtEveryWidth(SimFloat expected, Update update) {
    const std::vector<uint32_t> flags(1500, 1);
    const auto check = [&](auto walk) {
        Numbers out(flags.size());
        Numbers a(flags.size(), 3);
        Numbers b(flags.size(), 4);
        const FieldReport report =
            walk([&](auto block) { update(block(out), block(a), block(b)); });
        EXPECT_EQ(report.Status, TNX_OK);
        EXPECT_TRUE(out == Numbers(flags.size(), expected)) << out[0];
    };
    check([&](auto each) { return ForEachBlock<FieldWidth::Scalar>(flags.size(), each); });
    check([&](auto each) { return ForEachBlock(flags.size(), each); });
    check([&](auto each) { return ForEachBlock(flags.size(), TnxMask{flags.data(), 1}, each); });
}

TEST(Lifetimes, AnExpressionMayOutliveItsLocals) {
    ExpectAtEveryWidth(14, [](auto out, auto a, auto b) { out = TwiceTheSum(a, b); });
    ExpectAtEveryWidth(
        -2, [](auto out, auto a, auto b) { out = TwiceTheSum(a, b) - TwiceTheSum(b, b); });
    ExpectAtEveryWidth(19, [](auto out, auto a, auto b) { out = OneMore(a, b) + Larger(a, b); });
    ExpectAtEveryWidth(49, [](auto out, auto a, auto b) { out = Diagonal(a) + Diagonal(b); });
}

template <FieldWidth W> [[gnu::noinline]] FieldVec3<SimFloat, W> Scaled(Field<W> a) {
    const Local<SimFloat, W> x = a * 2;
    const Local<SimFloat, W> y = a * 3;
    const Local<SimFloat, W> z = a * 6;
    return {x, y, z};
}

TEST(Lifetimes, AVectorMayOutliveItsLocals) {
    ExpectAtEveryWidth(7, [](auto out, auto a, auto b) { out = Distance(Scaled(a), Scaled(b)); });
}

TEST(Lifetimes, LocalsSwapTheirValues) {
    ExpectAtEveryWidth(1, []<FieldWidth W>(Field<W> out, Field<W> a, Field<W> b) {
        Local<SimFloat, W> first = a;
        Local<SimFloat, W> second = b;
        std::swap(first, second);
        out = first - second;
    });
}

TEST(Lifetimes, AssigningOneViewToAnotherCopiesElements) {
    ExpectAtEveryWidth(3, [](auto out, auto a, auto /*b*/) { out = a; });
    ExpectAtEveryWidth(3, [](const auto out, const auto a, auto /*b*/) { out = a; });
    ExpectAtEveryWidth(3, [](auto out, const auto a, auto /*b*/) { out = +a; });
    Numbers a{1, 2};
    Numbers b{3, 4};
    ForEachBlock(a.size(), [&](auto block) {
        auto view = block(a);
        view = block(b);
    });
    EXPECT_EQ(std::pair(a, b), std::pair(Numbers{3, 4}, Numbers{3, 4}));
}

} // namespace
