// Proxies as an engine's components, narrowed masks, and gathers.
#include "Units.h"

#include <numeric>
#include <span>

using namespace ecs;

namespace {

using enum FieldWidth;
using Numbers = std::vector<S>;
using Words32 = std::vector<uint32_t>;

constexpr int32_t Alive = INT32_MIN;
constexpr int32_t Dirty = 2;

template <FieldWidth W> struct Transform {
    FieldProxy<S, W> X, Y;
    FieldVec2<S, W> Velocity;
};

/// An engine's own type around a proxy.
template <FieldWidth W> struct Tracked : FieldOperand<Tracked<W>> {
    using FieldOperand<Tracked>::operator=;
    [[nodiscard]] const FieldProxy<S, W>& AsField() const { return Proxy; }
    FieldProxy<S, W> Proxy;
};

/// Calls `test(walk)` for each width and some block sizes. Entities with bit 1 take part.
template <class Test> void AtEveryWidth(const Words32& flags, Test test) {
    const TnxMask mask = MaskOf(flags.data(), 1);
    test([&](auto update) { return ForEachBlock<Scalar>(flags.size(), mask, update); });
    for (const size_t size : {8U, 100U, 1024U}) {
        test([&](auto update) { return ForEachBlock(flags.size(), mask, update, size); });
    }
}

Words32 AllButEachThird(size_t count) {
    Words32 flags(count);
    std::ranges::generate(flags, [i = 0U]() mutable { return i++ % 3 == 0 ? 0U : 1U; });
    return flags;
}

template <FieldWidth W> void MoveChunk(size_t lanes) {
    constexpr size_t count = 96;
    Numbers x(count, 1), y(count, 2), vx(count, 64), vy(count, -128);
    std::vector<int32_t> flags(count, Alive);
    flags[5] = flags[70] = 0;

    Transform<W> transform;
    const auto bind = [&](auto... run) {
        transform.X.Bind(x.data(), run...);
        transform.Y.Bind(y.data(), run...);
        transform.Velocity.Bind(vx.data(), vy.data(), run...);
    };
    if constexpr (W == Scalar) {
        bind();
    } else if constexpr (W == Wide) {
        bind(lanes);
    } else {
        bind(lanes, MaskOf(flags.data(), Alive));
    }
    transform.X.MarkWrites(flags.data(), Dirty);
    transform.Velocity.MarkWrites(flags.data(), 8U);
    for (size_t i = 0; i < count; i += lanes) {
        transform.Y += transform.Velocity.Y * SimStep(64, 0);
        if (i < 48) {
            transform.X += transform.Velocity.X * SimStep(64, 0);
        } else {
            transform.Velocity *= 2;
        }
        transform.X.Advance(lanes);
        transform.Y.Advance(lanes);
        transform.Velocity.Advance(lanes);
    }
    for (size_t i = 0; i < count; ++i) {
        const int32_t was = i == 5 || i == 70 ? 0 : Alive;
        const bool isIdle = W == WideMask && was == 0;
        ASSERT_EQ(flags[i], was | (isIdle ? 0 : i < 48 ? Dirty : 8)) << i;
        ASSERT_EQ(SimVec3(x[i], y[i], vx[i]), isIdle   ? SimVec3(1, 2, 64)
                                              : i < 48 ? SimVec3(2, 0, 64)
                                                       : SimVec3(1, 0, 128));
    }
    EXPECT_EQ(TakeFieldError(), TNX_OK);
}

TEST(Components, BindAdvanceAndMarkWhatTheyWrite) {
    MoveChunk<Scalar>(1);
    for (const size_t lanes : {8U, 48U}) {
        MoveChunk<Wide>(lanes);
        MoveChunk<WideMask>(lanes);
    }
}

template <FieldWidth W> void ExpectUnboundToFail() {
    Transform<W> transform;
    uint32_t flags = 0;
    const auto fails = [](auto statement) {
        EXPECT_EQ(Counting([&] { return statement(), 0; }).second, 1U);
        EXPECT_EQ(TakeFieldError(), TNX_ERROR_UNBOUND);
    };
    transform.X.Advance(8);
    fails([&] { transform.X += transform.Y * 2; });
    fails([&] { transform.Velocity = SimVec2(); });
    fails([&] { transform.X.MarkWrites(&flags, 1); });
    fails([&] { (void)Sum(transform.X); });
    EXPECT_EQ(transform.X.Size(), 0U);
}

TEST(Components, AnUnboundProxyReportsIt) {
    ExpectUnboundToFail<Scalar>();
    ExpectUnboundToFail<Wide>();
    ExpectUnboundToFail<WideMask>();
}

TEST(Components, OnlyAStoreThatHappensLeavesAMark) {
    Numbers x(40, 1), y(39, 1);
    Words32 flags(41);
    FieldProxy<S, Wide> field(x.data(), x.size());
    field.MarkWrites(static_cast<uint32_t*>(nullptr), 1);
    EXPECT_EQ(TakeFieldError(), TNX_ERROR_NULL_POINTER);
    field.MarkWrites(flags.data(), 1);
    field += FieldProxy<S, Wide>(y.data(), y.size());
    EXPECT_EQ(TakeFieldError(), TNX_ERROR_LENGTH_MISMATCH);
    const Local copy = field;
    copy += 1;
    field.Bind(x.data(), x.size());
    field = copy;
    EXPECT_EQ(std::pair(flags, x), std::pair(Words32(41), Numbers(40, 2)));
}

TEST(Components, AnEnginesOwnTypeIsAnOperand) {
    const Words32 flags = AllButEachThird(200);
    AtEveryWidth(flags, [&](auto walk) {
        Numbers x(200, 3), y(200, 1);
        Words32 marks(200);
        FieldProxy<S, Wide> whole(x.data(), x.size());
        whole.MarkWrites(marks.data(), 1);
        walk([&]<FieldWidth W>(FieldBlock<W> block) {
            Tracked<W> a;
            Tracked<W> b;
            a.Proxy.Bind(block(whole));
            b.Proxy.Bind(block(y));
            b = 4.0f;
            a = Hypot(a, b);
            a *= 0.5f;
            b = a;
            b += (a > 2).Choose(a, 0) * 2;
        });
        EXPECT_EQ(marks, flags);
        EXPECT_EQ(SimVec3(x[0], x[1], y[1]), SimVec3(3, 2.5f, 7.5f));
    });
}

TEST(Where, NarrowsCountsAndLists) {
    const Words32 flags = AllButEachThird(1500);
    AtEveryWidth(flags, [&](auto walk) {
        std::vector<int32_t> health(flags.size());
        std::iota(health.begin(), health.end(), -1200);
        std::ranges::transform(health, health.begin(), [](int32_t h) { return h % 7; });
        Numbers share(flags.size());
        Words32 listed, expected;
        size_t count = 0;
        const FieldReport report = walk([&](auto block) {
            const auto hp = block(health);
            const Local twice = hp * 2;
            const Where hurt(hp < 0);
            // Neither quotient is taken where it would divide by zero.
            hurt(block(share)) = 60 / hp;
            const Where badly(hurt(twice) / (hp + 7) <= -2);
            badly(block(share)) += twice;
            badly(hp) = 100;
            hurt.AppendIndices(listed, block.Begin);
            count += CountWhere(hp == 100);
        });
        size_t badlyHurt = 0;
        for (uint32_t i = 0; i < flags.size(); ++i) {
            const int32_t was = (static_cast<int32_t>(i) - 1200) % 7;
            const bool isHurt = flags[i] == 1 && was < 0;
            const bool isBad = isHurt && 2 * was / (was + 7) <= -2;
            expected.insert(expected.end(), isHurt ? 1 : 0, i);
            badlyHurt += isBad ? 1 : 0;
            ASSERT_EQ(share[i], isHurt ? 60 / was + (isBad ? 2 * was : 0) : 0) << i;
            ASSERT_EQ(health[i], isBad ? 100 : was);
        }
        EXPECT_EQ(std::pair(listed, count), std::pair(expected, badlyHurt));
        EXPECT_EQ(std::pair(report.Saturations, report.Status), std::pair(uint64_t{0}, TNX_OK));
    });
}

TEST(Where, RefusesWhatItCannotDo) {
    const Words32 flags(50, 1);
    AtEveryWidth(flags, [&](auto walk) {
        Numbers x(50, 1);
        EXPECT_EQ(walk([&](auto block) {
                      const Where all(block(x) > 0);
                      block(x) = all(block(x)) * 2;
                  }).Status,
                  TNX_ERROR_MASK_MISMATCH);
        EXPECT_EQ(walk([&](auto block) {
                      uint32_t index = 0;
                      EXPECT_EQ(Where(block(x) > 0).Indices(&index, 0, block.Begin), 0U);
                  }).Status,
                  TNX_ERROR_BUFFER_TOO_SMALL);
        EXPECT_EQ(x, Numbers(50, 1));
        (void)TakeFieldError();
    });
}

TEST(Where, AnEntityThatClearsItsFlagIsMarkedAndLeavesTheUpdate) {
    Words32 flags(300);
    AtEveryWidth(flags, [&](auto walk) {
        std::ranges::generate(flags, [i = 0U]() mutable { return i++ % 4; });
        Numbers age(flags.size());
        FieldProxy<uint32_t, Wide> whole(flags.data(), flags.size());
        whole.MarkWrites(flags.data(), 8);
        walk([&](auto block) {
            const auto own = block(whole);
            const Where dying((own & 2) != 0);
            own = ((own & 2) != 0).Choose(0, own);
            const Local older = block(age) + 5;
            block(age) += 1;
            dying(block(age)) = older - 1;
        });
        for (size_t i = 0; i < flags.size(); ++i) {
            ASSERT_EQ(flags[i], (std::array<uint32_t, 4>{0, 9, 2, 8}[i % 4])) << i;
            ASSERT_EQ(age[i], (std::array{0, 1, 0, -1}[i % 4])) << i;
        }
    });
}

TEST(Gather, ReadsOtherEntitiesAndReportsABadIndex) {
    const Words32 flags = AllButEachThird(1100);
    Numbers x(500), y(500);
    std::iota(x.begin(), x.end(), S(0));
    std::iota(y.begin(), y.end(), S(1000));
    const FieldVec2<const S, Wide> places({x.data(), 500U}, {y.data(), 500U});
    const Words32 teams(500, 6);
    AtEveryWidth(flags, [&](auto walk) {
        std::vector<int32_t> targets(flags.size());
        std::ranges::generate(targets,
                              [i = 0]() mutable { return ++i % 3 == 1 ? -1 : i * 7 % 500; });
        Numbers outX(flags.size()), outY(flags.size());
        const auto update = [&](auto block) {
            const auto target = block(targets);
            block(outX, outY) = Gather(places, target);
        };
        FieldReport report = walk(update);
        EXPECT_EQ(std::pair(report.Saturations, report.Status), std::pair(uint64_t{0}, TNX_OK));
        targets[1] = 500;
        targets[1099] = -1;
        report = walk(update);
        EXPECT_EQ(report.Saturations, 4U);
        EXPECT_EQ(TakeFieldError(), TNX_ERROR_BAD_INDEX);
        for (size_t i = 0; i < flags.size(); ++i) {
            const bool isRead = flags[i] == 1 && i != 1 && i != 1099;
            ASSERT_EQ(SimVec2(outX[i], outY[i]),
                      isRead ? SimVec2(targets[i], targets[i] + 1000) : SimVec2())
                << i;
        }
        std::vector<int32_t> seen(flags.size());
        walk([&](auto block) {
            block(seen) = Convert<int32_t>(Gather(std::span(teams), block(targets) & 255) >> 1);
        });
        EXPECT_EQ(seen[0] + seen[1], 3);
    });
}

TEST(Gather, FromWhatTheUpdateWritesIsRefused) {
    const Words32 flags(300, 1);
    const Words32 first(300, 0);
    AtEveryWidth(flags, [&](auto walk) {
        Numbers x(300, 1), y(300, 1);
        const auto fails = [&](auto update) {
            EXPECT_EQ(walk(update).Status, TNX_ERROR_GATHERS_WRITTEN);
            EXPECT_EQ(TakeFieldError(), TNX_ERROR_GATHERS_WRITTEN);
        };
        fails([&](auto block) { block(x) += Gather(x, block(first)); });
        fails([&](auto block) {
            const Local other = Gather(x, block(first));
            block(x) += other;
        });
        EXPECT_EQ(x, Numbers(300, 1));
        fails([&](auto block) {
            block(x) += 1;
            block(y) = Gather(x, block(first));
        });
        EXPECT_EQ(y, Numbers(300, 1));
        EXPECT_EQ(walk([&](auto block) { block(y) = Gather(x, block(first)); }).Status, TNX_OK);
    });
    Numbers x(300, 1), y(300, 1);
    const FieldProxy<S, Wide> half(&x[150], 150);
    half = Gather(x, FieldProxy<const uint32_t, Wide>(first.data(), 150)) * 2;
    EXPECT_EQ(TakeFieldError(), TNX_ERROR_GATHERS_WRITTEN);
    ForEachBlock(300, [&](auto block) { block(x) = Gather(block(y), block(first)) * 2; });
    EXPECT_EQ(TakeFieldError(), TNX_ERROR_NOT_WHOLE);
    EXPECT_EQ(x, Numbers(300, 1));
}

} // namespace
