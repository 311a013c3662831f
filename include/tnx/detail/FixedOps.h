// The one twin of the Rust code: the in-range path of the basic operations, so that `a + b` costs
// no call and works in constant expressions. Whatever does not fit goes to the library, which owns
// saturation and the count; at compile time that call fails the build.
#pragma once

#include <tnx/detail/AuditHooks.h>
#include <tnx/detail/Share.h>
#include <tnx/detail/Wide.h>
#include <tnx/detail/generated/Library.h>

#include <tnx/detail/PushMacros.h>

#include <compare>
#include <type_traits>

#include <tnx/detail/PopMacros.h>

namespace tnx::detail {

template <class Library> struct FixedOps : Library {
    using Raw = typename Library::Raw;
    using Whole = Raw;
    using Library::One;
    static constexpr bool IsFixed = true;
    static constexpr bool IsNarrow = sizeof(Raw) == 4;
    static constexpr bool IsFine = One == TNX_FIXED_FINE_ONE;
    static constexpr Raw Highest = static_cast<Raw>(IsNarrow ? INT32_MAX : INT64_MAX);
    static constexpr Raw Lowest = -Highest - 1;
    static constexpr Raw Unity = One;

    static constexpr bool Holds(int64_t whole) {
        return whole >= Lowest / One && whole <= Highest / One;
    }

    template <auto Fallback, class... Arguments>
    static constexpr Raw Or(Attempt attempt, Arguments... arguments) {
        if (attempt.Fits && attempt.Value == static_cast<Raw>(attempt.Value)) [[likely]] {
            return static_cast<Raw>(attempt.Value);
        }
        return TNX_COUNTED(Fallback(arguments...));
    }

    /// a * b / Scale, rounded as this type's operators round.
    template <int64_t Scale> static constexpr Attempt Product(Raw a, Raw b) {
        if constexpr (IsNarrow) {
            return {int64_t{a} * b / Scale, true};
        } else {
#if TNX_HAS_INT128
            // Taking one off a negative product's half sends its ties away from zero.
            const Int128 product = Int128{a} * b;
            const Int128 rounded = (product + (Scale / 2 + static_cast<int64_t>(product >> 127))) >>
                                   __builtin_ctzll(Scale);
            return {static_cast<int64_t>(rounded), rounded == static_cast<int64_t>(rounded)};
#else
            return MulDiv(a, b, Scale, true);
#endif
        }
    }

    static constexpr Raw Admitted(Raw raw) { return raw; }
    static constexpr Raw FromRaw(Raw raw) { return raw; }

    // At run time, only the library's conversions are right in any rounding mode. In a constant,
    // a double holds each product exactly, and each quotient closely enough to round once.
    static constexpr Raw FromFloat(float value) {
        if (!std::is_constant_evaluated()) {
            return TNX_COUNTED(Library::FromFloat(value));
        }
        return Or<Library::FromFloat>(NearestWhole(static_cast<double>(value) * One), value);
    }
    /// For a SimFine that holds a double. In a constant, the product is exact only if One is a
    /// power of two.
    static constexpr Raw FromWideFloat(double value) {
        return std::is_constant_evaluated()
                   ? Or<Library::FromDouble>(NearestWhole(value * One), value)
                   : TNX_COUNTED(Library::FromDouble(value));
    }
    static constexpr double ToDouble(Raw a) {
        return std::is_constant_evaluated() ? static_cast<double>(a) / One : Library::ToDouble(a);
    }
    static constexpr float ToFloat(Raw a) {
        if (!std::is_constant_evaluated()) {
            return Library::ToFloat(a);
        }
        return IsNarrow ? static_cast<float>(ToDouble(a)) : static_cast<float>(a) / One;
    }

    static constexpr Raw FromInt(int64_t n) {
        return Holds(n) ? static_cast<Raw>(n * One) : TNX_COUNTED(Library::FromRatio(n, 1));
    }
    static constexpr Raw FromRatio(int64_t n, int64_t d) {
        return Or<Library::FromRatio>(MulDiv(n, One, d, true), n, d);
    }

    static constexpr Raw Add(Raw a, Raw b) { return Or<Library::Add>(Sum<false>(a, b), a, b); }
    static constexpr Raw Sub(Raw a, Raw b) { return Or<Library::Sub>(Sum<true>(a, b), a, b); }
    static constexpr Raw Neg(Raw a) { return Sub(0, a); }
    static constexpr Raw Abs(Raw a) { return a == Lowest ? Neg(a) : a < 0 ? -a : a; }
    static constexpr Raw Mul(Raw a, Raw b) { return Or<Library::Mul>(Product<One>(a, b), a, b); }
    static constexpr Raw MulUnit(Raw a, TnxFixedUnit u) {
        return Or<Library::MulUnit>(Product<TNX_FIXED_UNIT_ONE>(a, u), a, u);
    }
    static constexpr Raw MulNearest(Raw a, Raw b) {
        return Or<Library::MulNearest>(MulDiv(a, b, One, true), a, b);
    }
    static constexpr Raw DivNearest(Raw a, Raw b) {
        return Or<Library::DivNearest>(MulDiv(a, One, b, true), a, b);
    }
    static constexpr Raw Rem(Raw a, Raw b) {
        return b == 0 ? TNX_COUNTED(Library::Rem(a, b)) : b == -1 ? 0 : a % b;
    }

    static constexpr Raw Div(Raw a, Raw b) {
        if constexpr (IsNarrow) {
            return Or<Library::Div>({b == 0 ? 0 : int64_t{a} * One / b, b != 0}, a, b);
        } else {
            return DivNearest(a, b);
        }
    }

    /// The raw value of `n` in 64 bits, which may be beyond this type's range.
    static constexpr Attempt Scaled(int64_t n) {
        const bool fits = n >= INT64_MIN / One && n <= INT64_MAX / One;
        return {fits ? n * One : 0, fits};
    }

    static constexpr Attempt Both(Attempt scaled, Attempt result) {
        return {result.Value, scaled.Fits && result.Fits};
    }

    static constexpr Raw AddInt(Raw a, int64_t n) {
        return Or<Library::AddInt>(Both(Scaled(n), Sum<false, int64_t>(a, Scaled(n).Value)), a, n);
    }
    static constexpr Raw SubInt(Raw a, int64_t n) {
        return Or<Library::SubInt>(Both(Scaled(n), Sum<true, int64_t>(a, Scaled(n).Value)), a, n);
    }
    static constexpr Raw IntSub(int64_t n, Raw a) {
        return Or<Library::IntSub>(Both(Scaled(n), Sum<true, int64_t>(Scaled(n).Value, a)), n, a);
    }
    static constexpr Raw IntDiv(int64_t n, Raw a) {
        if constexpr (IsFine) {
            // One squared is beyond 64 bits.
            return Or<Library::IntDiv>(Both(Scaled(n), MulDiv(Scaled(n).Value, One, a, true)), n,
                                       a);
        } else {
            return Or<Library::IntDiv>(MulDiv(n, int64_t{One} * One, a, Library::RoundsToNearest),
                                       n, a);
        }
    }

    static constexpr Raw MulInt(Raw a, int64_t n) {
        const bool modest = IsNarrow && n == static_cast<int32_t>(n);
        return Or<Library::MulInt>(modest ? Attempt{a * n, true} : MulDiv(a, n, 1, false), a, n);
    }

    static constexpr Raw DivInt(Raw a, int64_t n) {
        return Or<Library::DivInt>(
            IsNarrow && n != 0 ? Attempt{a / n, true} : MulDiv(a, 1, n, true), a, n);
    }

    static constexpr Raw RemInt(Raw a, int64_t n) {
        const int64_t divisor = Scaled(n).Value;
        return Or<Library::RemInt>({divisor == 0 ? 0 : a % divisor, divisor != 0}, a, n);
    }

    static constexpr Raw IntRem(int64_t n, Raw a) {
        const bool defined = a != 0 && a != -1;
        return Or<Library::IntRem>(Both(Scaled(n), {defined ? Scaled(n).Value % a : 0, defined}), n,
                                   a);
    }

    static constexpr auto CompareInt(Raw a, int64_t n) {
        return Holds(n) ? a <=> n * One : 0 <=> n;
    }

    static constexpr Raw ToInt(Raw a) { return a / One; }
    static constexpr int64_t ToWideInt(Raw a) { return ToInt(a); }
    static constexpr Raw RoundToInt(Raw a) { return a / One + a % One / (One / 2); }
    static constexpr Raw Floor(Raw a) { return FromInt(a / One - (a % One < 0 ? 1 : 0)); }
    static constexpr Raw Ceil(Raw a) { return FromInt(a / One + (a % One > 0 ? 1 : 0)); }
    static constexpr Raw Round(Raw a) { return FromInt(RoundToInt(a)); }

    static constexpr Raw Lerp(Raw a, Raw b, Raw t) {
        if constexpr (IsFine) {
            return Or<Library::Lerp>(Interpolated(a, b, t, One), a, b, t);
        }
        // Three products of at most 2^60 cannot overflow.
        const uint64_t factors =
            IsNarrow ? Magnitude(t) << 1 : (Magnitude(a) | Magnitude(b) | Magnitude(t));
        const bool modest = factors < uint64_t{1} << 30;
        return Or<Library::Lerp>(modest
                                     ? MulDiv(int64_t{a} * One + (int64_t{b} - a) * t, 1, One, true)
                                     : Attempt{0, false},
                                 a, b, t);
    }

    /// At compile time, Newton-Raphson down from a power of two above the root.
    static constexpr Raw Sqrt(Raw a) {
        if (!std::is_constant_evaluated() || a < 0) {
            return Library::Sqrt(a);
        }
        int64_t root = a == 0 ? 0 : int64_t{1} << 48;
        while (root > 0 && MulDiv(a, One, root, false).Value < root) {
            root = (root + MulDiv(a, One, root, false).Value) / 2;
        }
        return static_cast<Raw>(root);
    }

    [[gnu::cold, gnu::noinline]] static Raw SlowStep(Raw perSecond, Share dt) {
        return TNX_COUNTED(Library::StepEvery(perSecond, dt.Hz(), dt.Tick(), dt.Ticks()));
    }
    static constexpr Raw Step(Raw perSecond, Share dt) {
        if (!dt.IsQuick()) [[unlikely]] {
            return SlowStep(perSecond, dt);
        }
        // Arithmetic, not a branch: the signs of rates are as good as random.
        const auto negative = static_cast<uint64_t>(int64_t{perSecond} >> 63);
        if constexpr (IsNarrow) {
            // Adding 2^31 - 1 to a negative product makes both floors round toward zero.
            const uint32_t carried =
                (static_cast<uint32_t>(perSecond) * dt.Start() + static_cast<uint32_t>(negative)) &
                INT32_MAX;
            return static_cast<Raw>((int64_t{perSecond} * dt.Span() + carried) >> 31);
        }
        const uint64_t magnitude = Magnitude(perSecond);
        const Wide sum = MultiplyAdd(magnitude, dt.Span(), magnitude * dt.Start() & INT32_MAX);
        return static_cast<Raw>(((sum.High << 33 | sum.Low >> 31) ^ negative) - negative);
    }

    static constexpr Raw LeftOut(Raw perSecond, Share dt) {
        if (!dt.IsQuick()) [[unlikely]] {
            return SlowLeftOut(perSecond, dt);
        }
        return LeftOutWithinSecond(perSecond, dt);
    }
    /// Whole seconds leave nothing out, so it never counts, and a compiler may drop an unused call.
    [[gnu::cold, gnu::noinline, gnu::const]] static Raw SlowLeftOut(Raw perSecond, Share dt) {
        const uint32_t rest = dt.Hz() != 0 ? dt.Ticks() % dt.Hz() : 0;
        return dt.Hz() == 0 ? perSecond
               : rest == 0  ? 0
                            : LeftOutWithinSecond(perSecond, {dt.Hz(), dt.Tick(), rest});
    }
    static constexpr Raw LeftOutWithinSecond(Raw perSecond, Share dt) {
        const auto share = static_cast<uint64_t>(Step(perSecond, dt));
        return static_cast<Raw>(static_cast<uint64_t>(perSecond) * dt.Ticks() - share * dt.Hz());
    }
    static constexpr Raw Opposite(Raw a) { return a == Lowest ? Highest : -a; }
    /// `a * to / from`, to nearest.
    static constexpr Raw Rescale(Raw a, int64_t to, int64_t from) {
        return Or<Library::Div>(MulDiv(a, to, from, true), a, 0);
    }
};

} // namespace tnx::detail
