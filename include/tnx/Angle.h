// Binary angles, for headings that never drift. They are integers on both sides of TNX_DETERMINISM.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/Fixed64.h>

namespace tnx {

struct FixedFine;

namespace detail {

/// Takes a float literal or constant, and no run-time float.
struct FloatConstant {
    template <class F>
        requires std::is_floating_point_v<F>
    consteval FloatConstant TNX_LITERAL_ONLY(literal) : Value(KnownFloat(literal)) {}
    double Value;
};

/// Degrees and radians are scalars, so a unit value becomes one.
template <class T> constexpr auto RawScalar(const Number<T>& number) {
    if constexpr (UnitNumber<T>) {
        return RawScalar(ScalarOf<T>::Convert(number));
    } else {
        return T::Unwrap(number);
    }
}
template <class T> using ScalarOpsOf = OpsOf<ScalarOf<T>>;

/// The 64-bit fixed-point type that stands in for a `T`.
template <class T> using WideOf = std::conditional_t<FineNumber<T>, FixedFine, Fixed64>;

} // namespace detail

struct Spin;

/// A direction. Sums wrap exactly, and adding a turn changes nothing.
struct Angle {
    /// The raw value: a turn is 2^32.
    TnxAngle Value = 0;

    /// Zero.
    constexpr Angle() = default;

    /// The angle with this raw value.
    static constexpr Angle FromRaw(TnxAngle raw) {
        Angle angle;
        angle.Value = raw;
        return angle;
    }
    template <class F,
              class = remedy::
                  FromRaw_takes_an_integer_no_wider_than_the_raw_value_so_cast_it_or_use_FromRatio>
        requires std::is_floating_point_v<F>
    static Angle FromRaw(F) TNX_DELETE("FromRaw takes an integer: use FromDegrees or FromRadians");
    /// Whole degrees, to nearest. Multiples of 45 are exact.
    template <detail::Integer I> static constexpr Angle FromDegrees(I degrees) {
        return FromTurnRatio(static_cast<int64_t>(+degrees % 360), 360);
    }
    /// Degrees of any size, to nearest.
    template <class T> static Angle FromDegrees(const detail::Number<T>& degrees) {
        return FromRaw(static_cast<TnxAngle>(detail::ScalarOpsOf<T>::SpinFromDegrees(
            detail::RawScalar(static_cast<const T&>(degrees) % 360))));
    }
    /// Per-tick degrees, which keep their rate.
    template <class T, detail::Tick Kind>
        requires(Kind != detail::Tick::Value)
    static auto FromDegrees(const detail::Ticked<T, Kind>& degrees);
    /// Per-tick radians, likewise.
    template <class T, detail::Tick Kind>
        requires(Kind != detail::Tick::Value)
    static auto FromRadians(const detail::Ticked<T, Kind>& radians);
    /// Degrees from a literal.
    static Angle FromDegrees(detail::FloatConstant degrees) {
        return FromDegreesDouble(degrees.Value);
    }
    /// Radians from a literal.
    static Angle FromRadians(detail::FloatConstant radians) {
        return FromRadiansDouble(radians.Value);
    }
    /// Degrees from a float. NaN and infinity give 0, counted.
    static Angle FromDegreesDouble(double degrees) {
        return FromRaw(tnx_angle_from_degrees_double(degrees));
    }
    /// Radians from a float, within +-2^31. Anything else gives 0, counted.
    static Angle FromRadiansDouble(double radians) {
        return FromRaw(tnx_angle_from_radians_double(radians));
    }

    /// `numerator / denominator` turns, to nearest. A zero denominator gives 0, counted.
    template <detail::Integer N, detail::Integer D>
    static constexpr Angle FromTurnRatio(N numerator, D denominator) {
        const int64_t n = detail::Operand(numerator, true);
        const int64_t d = detail::Operand(denominator, true);
        if (d == 0 || d == -1) {
            return FromRaw(d == 0 ? tnx_angle_from_turn_ratio(n, d) : 0);
        }
        return FromRaw(
            static_cast<TnxAngle>(detail::MulDiv(n % d, int64_t{1} << 32, d, true).Value));
    }

    /// Radians of any size, to nearest.
    template <class T> static Angle FromRadians(const detail::Number<T>& radians) {
        return FromRaw(detail::ScalarOpsOf<T>::AngleFromRadians(detail::RawScalar(radians)));
    }
    /// The direction of the point (x, y): within 2^-24 turn, and exact on axes and diagonals.
    template <class T> static Angle Atan2(const detail::Number<T>& y, detail::Like<T> x) {
        return FromRaw(detail::OpsOf<T>::AngleAtan2(T::Unwrap(y), T::Unwrap(x)));
    }
    /// The same where only `x` is a SimFine.
    template <class T> static Angle Atan2(typename T::Widened y, const detail::Number<T>& x) {
        return Atan2(y.Value, static_cast<const T&>(x));
    }
    /// The direction of a per-tick point, which is that of its rates.
    template <class T> static Angle Atan2(const PerTick<T>& y, const PerTick<T>& x) {
        return Atan2(y.Rate(), detail::RateOf(x, y.Step()));
    }
    /// The same for each entity of two field expressions.
    template <class Y, class X>
        requires requires(Y&& y, X&& x) { AngleOfFields(TNX_FORWARD(y), TNX_FORWARD(x)); }
    static auto Atan2(Y&& y, X&& x) {
        return AngleOfFields(TNX_FORWARD(y), TNX_FORWARD(x));
    }
    /// The arc sine of any number clamped to -1..1, within 2^-24 turn of that of its FixedUnit.
    template <class T> static Angle Asin(const detail::Number<T>& sine) {
        return FromRaw(tnx_angle_asin(AsUnit(sine)));
    }
    /// The arc cosine, likewise.
    template <class T> static Angle Acos(const detail::Number<T>& cosine) {
        return FromRaw(tnx_angle_acos(AsUnit(cosine)));
    }

    /// Radians above -pi and up to pi, as any number but a unit value.
    template <detail::IsNumber T>
        requires(!detail::UnitNumber<T>)
    [[nodiscard]] T ToRadians() const {
        return T::Wrap(detail::OpsOf<T>::AngleToRadians(Value));
    }
    /// Degrees from 0 to 360, as any number but a unit value.
    template <detail::IsNumber T>
        requires(!detail::UnitNumber<T>)
    [[nodiscard]] T ToDegrees() const {
        return T::Wrap(detail::OpsOf<T>::AngleToDegrees(Value));
    }
    /// Degrees from -180 to 180, as any number but a unit value. Half a turn is 180.
    template <detail::IsNumber T>
        requires(!detail::UnitNumber<T>)
    [[nodiscard]] constexpr T ToSignedDegrees() const {
        return T::FromRatio(Angle().ShortestTo(*this) * 360, int64_t{1} << 32);
    }
    /// Radians above -pi and up to pi.
    [[nodiscard]] double ToRadiansDouble() const { return tnx_angle_to_radians_double(Value); }
    /// Degrees from 0 up to 360, exactly.
    [[nodiscard]] double ToDegreesDouble() const { return tnx_angle_to_degrees_double(Value); }

    /// The cosine and the sine as any number type: exact at the four quarters, and within 0.75 unit
    /// as a FixedUnit or 0.55 as a 64-bit number.
    template <class T> [[nodiscard]] CosSin<T> SinCos() const {
        if constexpr (detail::Same<T, Fixed64>) {
            return detail::Call<CosSin<T>>(tnx_angle_sin_cos, Value);
        } else if constexpr (detail::FineNumber<T>) {
            const auto fine =
                detail::Call<CosSin<detail::WideOf<T>>>(tnx_angle_sin_cos_fixed_fine, Value);
            return {T::Convert(fine.Cos), T::Convert(fine.Sin)};
        } else {
            const auto unit = detail::Call<CosSin<FixedUnit>>(tnx_angle_sin_cos_unit, Value);
            return {T::Convert(unit.Cos), T::Convert(unit.Sin)};
        }
    }
    /// The sine, as SinCos gives it.
    template <class T> [[nodiscard]] T Sin() const { return SinCos<T>().Sin; }
    /// The cosine, as SinCos gives it.
    template <class T> [[nodiscard]] T Cos() const { return SinCos<T>().Cos; }

    /// The shortest signed way to `target`, in raw units. Half a turn is positive.
    [[nodiscard]] constexpr int64_t ShortestTo(Angle target) const {
        return -int64_t{static_cast<int32_t>(Value - target.Value)};
    }
    /// Read as above -180 degrees and up to 180, and multiplied as a Spin is. By `k * dt` it is a
    /// per-tick turn, which loses nothing.
    template <class K>
        requires detail::IsNumber<K> || detail::Ticking<K>
    [[nodiscard]] auto Scaled(const K& k) const;
    [[nodiscard]] Angle Scaled(detail::FloatConstant k) const;
    /// Turns the shortest way to `target` by at most `maxTurn`, and stops on it.
    [[nodiscard]] Angle TurnToward(Angle target, Angle maxTurn) const {
        return detail::Call<Angle>(tnx_angle_turn_toward, *this, target, maxTurn);
    }
    /// The same by one tick of a rate, which may be a turn a tick or more. At a negative rate or
    /// 0 Hz it stays, counted.
    template <detail::Same<PerTick<Spin>> Turn>
    [[nodiscard]] Angle TurnToward(Angle target, const Turn& maxTurn) const {
        const SimStep dt = maxTurn.Step();
        if (dt.Hz() == 0) {
            return *this; // `spin * dt` has counted
        }
        return detail::Call<Angle>(tnx_angle_turn_toward_step, *this, target,
                                   maxTurn.Rate() * dt.Ticks(), dt.Hz(), dt.Round());
    }

    friend constexpr bool operator==(Angle, Angle) = default;
    friend constexpr Angle operator-(Angle a) { return FromRaw(0 - a.Value); }
    friend constexpr Angle operator+(Angle a, Angle b) { return FromRaw(a.Value + b.Value); }
    friend constexpr Angle operator-(Angle a, Angle b) { return FromRaw(a.Value - b.Value); }
    friend constexpr Angle& operator+=(Angle& a, Angle b) { return a = a + b; }
    friend constexpr Angle& operator-=(Angle& a, Angle b) { return a = a - b; }
    template <detail::Integer I> friend constexpr Angle operator*(Angle a, I n) {
        return FromRaw(a.Value * static_cast<TnxAngle>(n));
    }
    template <detail::Integer I> friend constexpr Angle operator*(I n, Angle a) { return a * n; }
    template <detail::Integer I> friend constexpr Angle& operator*=(Angle& a, I n) {
        return a = a * n;
    }
    template <class = remedy::for_an_angle_a_second_use_Spin>
    void operator*(SimStep) const
        TNX_DELETE("for an angle a second use Spin::FromDegrees(90) * dt");

private:
    template <class T> static TnxFixedUnit AsUnit(const detail::Number<T>& value) {
        return FixedUnit::Convert(Clamp(value, T::FromInt(-1), T::FromInt(1))).Value;
    }
};

/// A rate of turning, which is signed and may exceed a turn a second. `heading += spin * dt` loses
/// nothing, however slow.
struct Spin {
    /// The raw value: 2^32 is one turn a second.
    TnxSpin Value = 0;

    /// Zero.
    constexpr Spin() = default;

    /// The rate with this raw value.
    static constexpr Spin FromRaw(TnxSpin raw) {
        Spin spin;
        spin.Value = raw;
        return spin;
    }
    /// Degrees a second, to nearest.
    template <class T> static Spin FromDegrees(const detail::Number<T>& perSecond) {
        return FromRaw(detail::ScalarOpsOf<T>::SpinFromDegrees(detail::RawScalar(perSecond)));
    }
    /// Whole degrees a second, to nearest.
    template <detail::Integer I> static Spin FromDegrees(I perSecond) {
        return FromDegrees(Fixed64::FromInt(perSecond));
    }
    /// Radians a second, within 1 unit.
    template <class T> static Spin FromRadians(const detail::Number<T>& perSecond) {
        return FromRaw(detail::ScalarOpsOf<T>::SpinFromRadians(detail::RawScalar(perSecond)));
    }

    /// The rate of each entity, from a field expression in degrees a second.
    template <class A>
        requires requires(A&& a) { SpinOfDegreesField(TNX_FORWARD(a)); }
    static auto FromDegrees(A&& perSecond) {
        return SpinOfDegreesField(TNX_FORWARD(perSecond));
    }
    /// Likewise from radians a second.
    template <class A>
        requires requires(A&& a) { SpinOfRadiansField(TNX_FORWARD(a)); }
    static auto FromRadians(A&& perSecond) {
        return SpinOfRadiansField(TNX_FORWARD(perSecond));
    }

    /// Degrees a second from a literal, by way of a Fixed64.
    static Spin FromDegrees(detail::FloatConstant perSecond) {
        return FromDegrees(Fixed64::FromDouble(perSecond.Value));
    }
    /// Radians a second from a literal, likewise.
    static Spin FromRadians(detail::FloatConstant perSecond) {
        return FromRadians(Fixed64::FromDouble(perSecond.Value));
    }

    friend constexpr auto operator<=>(Spin, Spin) = default;
    friend constexpr Spin operator-(Spin rate) { return Of(-rate.Bits()); }
    /// Scaled by a number, such as a stick's deflection, by way of a Fixed64 or a FixedFine.
    template <class T> friend Spin operator*(Spin rate, const detail::Number<T>& k) {
        return Of(rate.Bits<detail::WideOf<T>>() * detail::WideOf<T>::Convert(k));
    }
    template <class T> friend Spin operator/(Spin rate, const detail::Number<T>& k) {
        return Of(rate.Bits<detail::WideOf<T>>() / detail::WideOf<T>::Convert(k));
    }
    friend Spin operator*(Spin rate, detail::FloatConstant k) {
        return rate * Fixed64::FromDouble(k.Value);
    }
    friend Spin operator/(Spin rate, detail::FloatConstant k) {
        return rate / Fixed64::FromDouble(k.Value);
    }
    template <detail::Integer I> friend constexpr Spin operator*(Spin rate, I n) {
        return Of(rate.Bits() * n);
    }
    template <detail::Integer I> friend constexpr Spin operator/(Spin rate, I n) {
        return Of(rate.Bits() / n);
    }
    template <class K>
        requires detail::IsNumber<K> || detail::Integer<K>
    friend constexpr Spin operator*(const K& k, Spin rate) {
        return rate * k;
    }
    friend Spin operator*(detail::FloatConstant k, Spin rate) { return rate * k; }
    friend constexpr Spin operator+(Spin a, Spin b) { return Of(a.Bits() + b.Bits()); }
    friend constexpr Spin operator-(Spin a, Spin b) { return Of(a.Bits() - b.Bits()); }
    friend constexpr Spin& operator+=(Spin& a, Spin b) { return a = a + b; }
    friend constexpr Spin& operator-=(Spin& a, Spin b) { return a = a - b; }
    template <class K>
        requires detail::Factor<K>
    friend constexpr Spin& operator*=(Spin& rate, K k) {
        return rate = rate * k;
    }
    friend Spin& operator*=(Spin& rate, detail::FloatConstant k) { return rate = rate * k; }

private:
    // A 64-bit number with the same raw value does the saturating arithmetic.
    template <class Wide = Fixed64> [[nodiscard]] constexpr Wide Bits() const {
        return Wide::FromRaw(Value);
    }
    template <class Wide> static constexpr Spin Of(Wide bits) { return FromRaw(bits.Value); }
};

/// `spin * dt`: this tick's turn as an Angle, which also remembers its rate. At 0 Hz it is 0,
/// counted.
template <> class detail::Ticked<Spin, detail::Tick::Share> : public Angle {
public:
    constexpr Ticked(Spin rate, const SimStep& dt)
        : Angle(FromRaw(dt.Hz() != 0
                            ? static_cast<TnxAngle>(OpsOf<Fixed64>::Step(rate.Value, dt.Share()))
                            : tnx_spin_step(rate.Value, 0, 0))),
          m_Original(Value), m_Rate(rate), m_Step(dt) {}
    constexpr Ticked& operator=(Angle turn) {
        Value = turn.Value;
        return *this;
    }

    /// The rate of turning. After a write to the angle, it is the rate that gives that.
    [[nodiscard]] constexpr Spin Rate() const {
        return Value == m_Original
                   ? m_Rate
                   : Spin::FromRaw(Angle().ShortestTo(*this)) * m_Step.Hz() / m_Step.Ticks();
    }
    /// The tick whose turn it is.
    [[nodiscard]] constexpr SimStep Step() const { return m_Step; }
    /// The angle alone.
    [[nodiscard]] constexpr Angle Stored() const { return FromRaw(Value); }
    /// The same as `*`, which keeps the rate.
    template <class K>
        requires IsNumber<K> && (!Ticking<K>)
    [[nodiscard]] constexpr Ticked Scaled(const K& k) const {
        return *this * k;
    }
    [[nodiscard]] Ticked Scaled(FloatConstant k) const { return *this * k; }

    friend constexpr Ticked operator-(const Ticked& turn) { return {-turn.Rate(), turn.m_Step}; }
    template <class K>
        requires IsNumber<K> || Integer<K>
    friend constexpr Ticked operator*(const Ticked& turn, const K& k) {
        return {turn.Rate() * k, turn.m_Step};
    }
    template <class K>
        requires IsNumber<K> || Integer<K>
    friend constexpr Ticked operator*(const K& k, const Ticked& turn) {
        return turn * k;
    }
    template <class K>
        requires IsNumber<K> || Integer<K>
    friend constexpr Ticked operator/(const Ticked& turn, const K& k) {
        return {turn.Rate() / k, turn.m_Step};
    }
    friend Ticked operator*(const Ticked& turn, FloatConstant k) {
        return {turn.Rate() * k, turn.m_Step};
    }
    friend Ticked operator*(FloatConstant k, const Ticked& turn) { return turn * k; }
    friend Ticked operator/(const Ticked& turn, FloatConstant k) {
        return {turn.Rate() / k, turn.m_Step};
    }

private:
    TnxAngle m_Original;
    Spin m_Rate;
    SimStep m_Step;
};

/// This tick's turn.
constexpr PerTick<Spin> operator*(Spin rate, SimStep dt) { return {rate, dt}; }
constexpr PerTick<Spin> operator*(SimStep dt, Spin rate) { return {rate, dt}; }
/// `rate * k * dt`.
template <detail::IsNumber T> PerTick<Spin> operator*(Spin rate, const PerTick<T>& k) {
    return {rate * k.Rate(), k.Step()};
}
template <detail::IsNumber T> PerTick<Spin> operator*(const PerTick<T>& k, Spin rate) {
    return rate * k;
}

template <class K>
    requires detail::IsNumber<K> || detail::Ticking<K>
auto Angle::Scaled(const K& k) const {
    const Spin rate = Spin::FromRaw(Angle().ShortestTo(*this));
    if constexpr (detail::TickOf<K> == detail::Tick::Share) {
        return rate * k;
    } else if constexpr (detail::Unstored<K>) {
        return Scaled(k.Base()) + rate * k.Rate() * k.Step();
    } else {
        return FromRaw(static_cast<TnxAngle>((rate * detail::Settled(k)).Value));
    }
}
inline Angle Angle::Scaled(detail::FloatConstant k) const {
    return Scaled(Fixed64::FromDouble(k.Value));
}

/// Blends the shortest way round. A per-tick `t`, such as `k * dt`, keeps its rate.
template <class K>
    requires detail::IsNumber<K> || (detail::Ticking<K> && !detail::IsStep<K>)
Angle Lerp(Angle a, Angle b, const K& t) {
    return a + (b - a).Scaled(t);
}
inline Angle Lerp(Angle a, Angle b, detail::FloatConstant t) { return a + (b - a).Scaled(t); }
/// `a` if it is on the arc from `low` up to `high`, else the nearer end, or `low` on a tie. So
/// `Clamp(pitch, -80_deg, 80_deg)` does what it says.
constexpr Angle Clamp(Angle a, Angle low, Angle high) {
    return (a - low).Value <= (high - low).Value ? a
           : (a - high).Value < (low - a).Value  ? high
                                                 : low;
}

#define TNX_FROM_PER_TICK(name)                                                                    \
    template <class T, detail::Tick Kind>                                                          \
        requires(Kind != detail::Tick::Value)                                                      \
    auto Angle::name(const detail::Ticked<T, Kind>& amount) {                                      \
        const PerTick<Spin> turn(Spin::name(amount.Rate()), amount.Step());                        \
        if constexpr (Kind == detail::Tick::Share) {                                               \
            return turn;                                                                           \
        } else {                                                                                   \
            return name(amount.Base()) + turn;                                                     \
        }                                                                                          \
    }
TNX_FROM_PER_TICK(FromDegrees)
TNX_FROM_PER_TICK(FromRadians)
#undef TNX_FROM_PER_TICK

inline namespace literals {
/// The nearest Angle to decimal degrees.
consteval Angle operator""_deg(const char* digits) {
    return Angle::FromRaw(
        static_cast<TnxAngle>(detail::DecimalLiteral(digits, uint64_t{1} << 32, 360, INT64_MAX)));
}
} // namespace literals

} // namespace tnx

template <> struct std::hash<tnx::Angle> {
    size_t operator()(tnx::Angle angle) const noexcept {
        return std::hash<TnxAngle>{}(angle.Value);
    }
};
