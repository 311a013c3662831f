// The twins of the library's moves, easing and spring, in src/motion, which explains them. They
// have no branches on values, so that a field statement can trace them.
#pragma once

#include <tnx/SimVector.h>

namespace tnx::detail {

/// What these need of a number `T`. A traced number has its own form.
template <class T> struct Lifted {
    using Plain = T;
    using Unit = UnitOf<T>;
    static constexpr T Of(Plain constant) { return constant; }
    template <class From> TNX_INLINE static constexpr T Nearest(From from) {
        return T::Convert(from);
    }
};
template <class T> concept Floating = !FixedNumber<typename Lifted<T>::Plain>;

/// The constant `N / D`.
template <class T, int N, int D = 1>
inline constexpr T Ratio = Lifted<T>::Of(Lifted<T>::Plain::FromRatio(N, D));
/// That many units of the fixed-point type.
template <class T, int N> inline constexpr T Units = Lifted<T>::Of(Lifted<T>::Plain::FromRaw(N));
template <class T>
inline constexpr T Highest = Lifted<T>::Of((std::numeric_limits<typename Lifted<T>::Plain>::max)());
template <class T>
inline constexpr T Lowest = Lifted<T>::Of(std::numeric_limits<typename Lifted<T>::Plain>::lowest());

/// `a * unit`, to nearest.
template <IsNumber T> TNX_INLINE constexpr T TimesNearest(T a, UnitOf<T> unit) {
    if constexpr (FixedNumber<T> && sizeof(T) == 4) {
        const int64_t product = int64_t{T::Unwrap(a)} * UnitOf<T>::Unwrap(unit);
        const int64_t nearest = (product + TNX_FIXED_UNIT_ONE / 2 + (product >> 63)) >> 20;
        return T::Wrap(OpsOf<T>::template Or<tnx_fixed32_mul_unit_nearest>(
            {nearest, true}, T::Unwrap(a), UnitOf<T>::Unwrap(unit)));
    } else {
        return a * unit;
    }
}
template <template <class> class V, class U, IsNumber T>
TNX_INLINE constexpr V<T> TimesNearest(T length, const Vector<V, U>& direction) {
    return Map<V>([&](U part) TNX_INLINE_LAMBDA { return TimesNearest(length, part); },
                  direction.Self());
}

/// The magnitude, which never counts.
template <class T> TNX_INLINE constexpr T Extent(const T& a) { return Max(a, Opposite(a)); }

/// Takes a step's part of a rate that changes on every step, more evenly than its share would.
template <class T> struct Dither {
    typename Lifted<T>::Unit Seconds;
    T Offset;
};
/// Wider types and floats have no need of it.
template <class T> concept Dithers = !Floating<T> && sizeof(typename Lifted<T>::Plain) == 4;

template <class T> TNX_INLINE constexpr Dither<T> DitherOf(const SimStep& dt) {
    using U = UnitOf<T>;
    if (dt.Hz() == 0) {
        return {}; // its users refuse that
    }
    const U seconds = MeanShare(Ratio<U, 1>, dt);
    if constexpr (Dithers<T>) {
        const U length = Max(seconds, Units<U, 1>);
        const uint64_t offsets =
            uint32_t{TNX_FIXED_UNIT_ONE - 1} / static_cast<uint32_t>(U::Unwrap(length)) + 1;
        const auto phase = static_cast<uint32_t>(dt.Round() * 0x9E37'79B9);
        return {length, T::FromRaw(static_cast<int32_t>(phase * offsets >> 32))};
    } else {
        return {seconds, T()};
    }
}
template <class T>
TNX_INLINE constexpr T Dithered(const T& rate, const Dither<T>& dither,
                                [[maybe_unused]] const StepOf<T>& dt) {
    if constexpr (Dithers<T>) {
        return (rate + Pick(rate < T(), Opposite(dither.Offset), dither.Offset)) * dither.Seconds;
    } else {
        return ShareOf(rate, dt);
    }
}
template <template <class> class V, IsNumber T>
TNX_INLINE constexpr V<T> Dithered(const Vector<V, T>& rate, const Dither<T>& dither,
                                   const SimStep& dt) {
    return Map<V>([&](T part) TNX_INLINE_LAMBDA { return Dithered(part, dither, dt); },
                  rate.Self());
}

/// Whether a step, which is `reach` as stored, is not negative. If it is, that counts.
template <class T, class Step>
TNX_INLINE constexpr auto CheckForward(const Step& step, const T& reach) {
    auto isForward = !(reach < T());
    if constexpr (Ticking<Step>) {
        isForward = !Precedes(step, reach, T(), T()); // a slow rate's share is often zero
    }
    CountIf(std::type_identity<T>(), !isForward);
    return isForward;
}

template <class T, class Step>
TNX_INLINE constexpr T NumberToward(const T& from, const T& to, const Step& step) {
    const T reach = Settled(step);
    CheckForward(step, reach);
    const T most = Max(reach, T());
    // Neither bound can saturate.
    return Clamp(to, Max(from, Lowest<T> + most) - most, Min(from, Highest<T> - most) + most);
}

/// WithinReach, which for 32-bit components needs no call.
template <class V, class T> TNX_INLINE constexpr auto Reaches(const V& gap, const T& reach) {
    if constexpr (IsNumber<T> && Dithers<T>) {
        const auto square = [](T c) { return Magnitude(T::Unwrap(c)) * Magnitude(T::Unwrap(c)); };
        uint64_t sum = square(gap.X) + square(gap.Y);
        if constexpr (requires { gap.Z; }) {
            sum += square(gap.Z);
        }
        return sum <= square(reach);
    } else {
        return WithinReach(gap, reach);
    }
}

/// A per-tick step comes with its dither.
template <class V, class Step, class... Dithering>
TNX_INLINE constexpr V VectorToward(const V& from, const V& to, const Step& step,
                                    const Dithering&... dither) {
    const V gap = to - from;
    const auto reach = Settled(step);
    const auto isForward = CheckForward(step, reach);
    const auto isWithin = Reaches(gap, reach);
    const auto direction = OnlyIf(BothHold(isForward, !isWithin), [&] { return DirectionOf(gap); });
    V moved = from;
    if constexpr (TickOf<Step> != Tick::Share) {
        moved = moved + TimesNearest(BaseOf(step), direction);
    }
    if constexpr (Ticking<Step>) {
        moved = moved + Dithered(TimesNearest(step.Rate(), direction), dither..., step.Step());
    }
    return Pick(BothHold(isForward, isWithin), to, moved);
}

/// `(x - a) / (b - a)`, or 0 if the ends are equal and `x` is `a`.
template <class T> TNX_INLINE constexpr T Fraction(const T& a, const T& b, const T& x) {
    const auto over = [](const T& part, const T& span)
                          TNX_INLINE_LAMBDA { return part / Pick(span == T(), Ratio<T, 1>, span); };
    if constexpr (Floating<T> || sizeof(typename Lifted<T>::Plain) == 8) {
        return over(x - a, b - a);
    } else {
        constexpr auto half = Ratio<typename Lifted<T>::Unit, 1, 2>;
        const T halfA = a * half;
        const T halfB = b * half;
        const auto isFar = Ratio<T, 50'000> < Extent(halfB - halfA);
        const T start = Pick(isFar, halfA, a);
        return over(Pick(isFar, x * half, x) - start, Pick(isFar, halfB, b) - start);
    }
}

template <class T> TNX_INLINE constexpr T Unblended(const T& a, const T& b, const T& x) {
    const auto isUndefined = a == b;
    CountIf(std::type_identity<T>(), isUndefined);
    return Fraction(a, b, Pick(isUndefined, a, x));
}

template <class T> TNX_INLINE constexpr T Eased(const T& a, const T& b, const T& x) {
    using U = typename Lifted<T>::Unit;
    const U t = Lifted<U>::Nearest(Fraction(a, b, Clamp(x, Min(a, b), Max(a, b))));
    const T eased = Lifted<T>::Nearest(t * (Ratio<U, 3> - t - t) * t);
    return Pick(BothHold(a == b, !(x < a)), Ratio<T, 1>, eased);
}

/// The factors of one step of a spring.
template <class T, class U = typename Lifted<T>::Unit> struct Spring {
    T Lag;
    /// Zero if it arrives at once.
    U Lead;
    U Pace;
    U Kept;
    U Lost;
    U Closed;
    U Closing;
};

template <class T>
TNX_INLINE constexpr Spring<T> SpringOf(const T& smoothTime, const Dither<T>& dither) {
    using U = typename Lifted<T>::Unit;
    constexpr U one = Ratio<U, 1>;
    const U seconds = dither.Seconds;
    const T half = smoothTime * Ratio<U, 1, 2>;
    const T lag = Clamp(half, Units<T, 1>, Ratio<T, 2000>);
    const U fineLag = Lifted<U>::Nearest(lag);
    const U shortest = seconds * Ratio<U, 1, 16>;
    const U u = Min(seconds / Max(fineLag, shortest), Ratio<U, 16>);
    const U tail = Ratio<U, 1, 6> + u * (Ratio<U, 1, 40> + u * Ratio<U, 1, 50>);
    const U ratio = one / (one + u * (Ratio<U, 1, 2> + u * tail));
    const auto takesTime = BothHold(T() < half, shortest < fineLag);
    const U lead = Pick(takesTime, ratio, U());
    const U pace = Pick(takesTime, one / (ratio + u), U());
    const U lost = u * pace;
    const U closed = lost * (one - lead);
    const U slight = Pick(closed < Ratio<U, 1, 16>, closed, U());
    return {
        lag, lead, pace, lead * pace, lost, closed - slight, slight / Max(seconds, Units<U, 1>)};
}

template <class T> struct Damped {
    T Value;
    T Velocity;
};

template <class T>
TNX_INLINE constexpr Damped<T> Sprung(const Spring<T>& spring, const T& value, const T& velocity,
                                      const T& target, const Dither<T>& dither,
                                      const StepOf<T>& dt) {
    constexpr T unit = Units<T, 1>;
    const T gap = value - target;
    const T pull = velocity + TimesNearest(velocity, spring.Lead) +
                   TimesNearest(gap, spring.Lead) / spring.Lag;
    const T drift = TimesNearest(velocity, spring.Kept) - TimesNearest(gap, spring.Closing);
    T slowed = velocity;
    T moved = value;
    T margin = Units<T, 2>;
    if constexpr (Floating<T>) {
        slowed = velocity - pull * spring.Lost;
        const T change = ShareOf(drift - Sign(gap) * unit, dt) - gap * spring.Closed;
        // A change below a float's last place would be lost, and it would never arrive.
        const T last = Abs(value) * std::numeric_limits<T>::epsilon();
        const bool stalls = BothHold(Abs(change) < last, change * gap < T());
        moved = value + Pick(stalls, Sign(change) * last, change);
        margin = margin + last;
    } else {
        const auto unitAlong = [&](const T& x)
                                   TNX_INLINE_LAMBDA { return Clamp(x, Units<T, -1>, unit); };
        const T change = pull * spring.Lost;
        const auto isSmall = Extent(change) < Ratio<T, 1, 10>;
        const T slight = Pick(isSmall, pull, T());
        slowed = velocity - Pick(isSmall, T(), change);
        slowed =
            slowed - Dithered(slight * spring.Pace / spring.Lag + unitAlong(slight), dither, dt);
        moved = value - TimesNearest(gap, spring.Closed);
        moved = moved + Dithered(drift - unitAlong(gap), dither, dt);
    }
    const T left = moved - target;
    const auto meets = BothHold(Min(gap, left) <= T(), Max(gap, left) >= T());
    const T coasting = Min(Extent(slowed), Ratio<T, 100>) * Min(spring.Lag, Ratio<T, 2>);
    const auto rests = OrOnTie(spring.Lead == decltype(spring.Lead)(), meets,
                               BothHold(Extent(left) <= margin, coasting <= Units<T, 4>));
    return {Pick(rests, target, moved), Pick(rests, T(), slowed)};
}

/// A unit of degrees in raw angle, and 2^20 over that.
inline constexpr int AnglePerUnit = 1193;
inline constexpr int UnitsPerAngle = 879;

/// From `target` to `value`, as a spring sees it.
template <class T> T DegreesApart(Angle value, Angle target) {
    const auto gap = static_cast<int32_t>((value - target).Value);
    if constexpr (FixedNumber<T>) {
        return TimesNearest(T::FromRaw(gap), UnitOf<T>::FromRaw(UnitsPerAngle));
    } else {
        return T::FromDouble(gap * (360 / 0x1p32));
    }
}
/// `value`, once a spring has taken those degrees from `gap` to `left`.
template <IsNumber T> Angle Closer(Angle value, Angle target, T gap, T left) {
    if (left == T()) {
        return target;
    }
    if constexpr (FixedNumber<T>) {
        return value + Angle::FromRaw(static_cast<TnxAngle>(T::Unwrap(left)) -
                                      static_cast<TnxAngle>(T::Unwrap(gap))) *
                           AnglePerUnit;
    } else {
        return value + Angle::FromRaw(static_cast<TnxAngle>(
                           RawNear((left.ToDouble() - gap.ToDouble()) * (0x1p32 / 360))));
    }
}

} // namespace tnx::detail
