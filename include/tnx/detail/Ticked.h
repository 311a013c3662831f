// The types of per-tick values. Users name only PerTick, and hold the others in `auto`.
#pragma once

#include <tnx/detail/TickParts.h>

namespace tnx {

/// `rate * dt`, for a number, a vector or a Spin. It stays a rate per second until it is stored, so
/// the order of the factors around `dt` does not matter.
template <class T> using PerTick = detail::Ticked<T, detail::Tick::Share>;

namespace detail {

/// Whatever a per-tick value can be combined with.
template <class A> concept TickOperand = IsStep<Bare<A>> || IsQuantity<QuantityOf<A>>;

/// `from`, of any kind, as a per-tick value with the step `dt`.
template <class T, Tick Kind, class From>
TNX_INLINE constexpr Ticked<T, Kind> Recast(const From& from, const StepOf<T>& dt) {
    const auto& value = Beside<T>(from);
    if constexpr (Kind != Tick::Share || TickOf<From> == Tick::Share) {
        return Join<T, Kind>(BaseOf(value), RateOf(value, dt), dt);
    } else {
        return {PerSecond(As<T>(BaseOf(value)), dt) + As<T>(RateOf(value, dt)), dt};
    }
}

#ifdef TNX_AUDIT
/// The base that holds the operators of a per-tick value, unless it is a traced one.
template <class Self, bool IsPlain> struct TickOperators {};
template <class T, Tick Kind>
using OperatorsOf = TickOperators<Ticked<T, Kind>, Same<StepOf<T>, SimStep>>;
#endif

/// A per-tick number that is not to be stored. A cast to `T` rounds it.
template <class T, Tick Kind> class Ticked TNX_IF_AUDITED( : OperatorsOf<T, Kind>) {
public:
    TNX_INLINE constexpr Ticked(const T& rate, const StepOf<T>& dt)
        requires(Kind == Tick::Share)
        : m_Rate(rate), m_Step(dt) {}
    TNX_INLINE constexpr Ticked(const T& base, const T& rate, const StepOf<T>& dt)
        requires(Kind != Tick::Share)
        : m_Base(base), m_Rate(rate), m_Step(dt) {}

    /// Takes another value, and keeps its own step.
    template <TickOperand From> constexpr Ticked& operator=(const From& from) {
        *this = Recast<T, Kind>(from, m_Step);
        return *this;
    }
    constexpr Ticked& operator=(FloatLiteralAs<T> literal) {
        *this = literal.Value;
        return *this;
    }

    /// The part that does not depend on the step.
    [[nodiscard]] TNX_INLINE constexpr T Base() const { return As<T>(m_Base); }
    /// The quantity per second.
    [[nodiscard]] TNX_INLINE constexpr T Rate() const { return m_Rate; }
    /// The tick whose share it stands for.
    [[nodiscard]] TNX_INLINE constexpr StepOf<T> Step() const { return m_Step; }
    /// The value in whole units, which is coarse to scale afterwards.
    [[nodiscard]] TNX_INLINE constexpr T Stored() const {
        if constexpr (Kind == Tick::Share) {
            return ShareOf(m_Rate, m_Step);
        } else {
            return m_Base + ShareOf(m_Rate, m_Step);
        }
    }
    /// The stored value as a float.
    [[nodiscard]] constexpr float ToFloat() const { return Stored().ToFloat(); }
    /// The stored value as a double.
    [[nodiscard]] constexpr double ToDouble() const { return Stored().ToDouble(); }

    TNX_INLINE constexpr explicit operator T() const { return Stored(); }
    template <class A>
        requires std::is_floating_point_v<A> || Integer<A>
    constexpr explicit operator A() const {
        return static_cast<A>(Stored());
    }
    template <class To,
              class = remedy::keep_a_per_tick_value_in_auto_or_round_it_with_a_cast_to_SimFloat>
        requires TNX_IF_AUDITED
    ((!audit::IsLocated<To>) &&) IsNumber<To>&& std::is_convertible_v<T, To> operator To() const
        TNX_DELETE("a per-tick value loses its rate in a number: keep it in auto, or round it "
                   "with SimFloat(...)");

private:
    [[no_unique_address]] std::conditional_t<Kind == Tick::Share, Nothing, T> m_Base;
    T m_Rate;
    StepOf<T> m_Step;
};

/// `x + rate * dt`: a `T` in every way, which also remembers its parts for further arithmetic.
template <class T>
class Ticked<T, Tick::Value> : public T TNX_IF_AUDITED(, OperatorsOf<T, Tick::Value>) {
public:
    TNX_INLINE constexpr Ticked(const T& base, const T& rate, const StepOf<T>& dt)
        : Ticked(base + ShareOf(rate, dt), base, rate, dt) {}
    TNX_INLINE constexpr Ticked(const T& stored, const T& base, const T& rate, const StepOf<T>& dt)
        : T(stored), m_Original(stored), m_Base(base), m_Rate(rate), m_Step(dt) {}

    /// Takes another value, and keeps its own step.
    template <TickOperand From> constexpr Ticked& operator=(const From& from) {
        *this = Recast<T, Tick::Value>(from, m_Step);
        return *this;
    }
    constexpr Ticked& operator=(const T& value) {
        *this = {value, value, T(), m_Step};
        return *this;
    }

    /// The part that does not depend on the step.
    [[nodiscard]] TNX_INLINE constexpr T Base() const { return IsWritten() ? Stored() : m_Base; }
    /// The quantity per second.
    [[nodiscard]] TNX_INLINE constexpr T Rate() const { return IsWritten() ? T() : m_Rate; }
    /// The tick whose share it holds.
    [[nodiscard]] TNX_INLINE constexpr StepOf<T> Step() const { return m_Step; }
    /// The value alone.
    [[nodiscard]] TNX_INLINE constexpr T Stored() const { return static_cast<const T&>(*this); }

private:
    /// After a write through a `T&`, the parts no longer apply.
    [[nodiscard]] TNX_INLINE constexpr bool IsWritten() const {
        return !Identical(Stored(), m_Original);
    }

    T m_Original;
    T m_Base;
    T m_Rate;
    StepOf<T> m_Step;
};

} // namespace detail
} // namespace tnx
