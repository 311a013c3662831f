// Time steps: a rate and a tick number, in place of a `dt` that four decimals cannot hold.
#pragma once

#include <tnx/detail/Number.h>

namespace tnx {

/// One tick of a simulation that runs at a fixed rate.
///
/// `perSecond * dt` is that tick's share, and the shares of any `hz` consecutive ticks add up to
/// exactly `perSecond`. `timer += dt` adds the share of 1, and `change / dt` is `change * hz`. No
/// remainder is stored, so a rollback has nothing more to save.
class SimStep {
public:
    /// Tick number `tick` at `hz` ticks a second. At 0 Hz a share is `x / 0`.
    constexpr SimStep(uint32_t hz, uint64_t tick) : m_Share(ShareOf(hz, tick)), m_Tick(tick) {}

    /// Ticks a second.
    [[nodiscard]] constexpr uint32_t Hz() const { return m_Share.Hz; }
    /// The tick number.
    [[nodiscard]] constexpr uint64_t Tick() const { return m_Tick; }
    /// The length of the step, for a float API such as a physics engine's.
    [[nodiscard]] constexpr float ToFloat() const { return m_Share.Seconds; }
    /// For the library's own headers.
    [[nodiscard]] constexpr detail::Share Share() const { return m_Share; }

private:
    static constexpr detail::Share ShareOf(uint32_t hz, uint64_t tick) {
        if (hz == 0) {
            return {0, 0, 0, std::numeric_limits<float>::infinity()};
        }
        const auto reached = [hz](uint64_t k) {
            return static_cast<uint32_t>(((k << 31) + hz - 1) / hz);
        };
        const uint64_t k = tick % hz;
        return {reached(k), reached(k + 1) - reached(k), hz, 1 / static_cast<float>(hz)};
    }

    detail::Share m_Share;
    uint64_t m_Tick;
};

template <class T> struct PerTick;

namespace detail {

/// Takes a float literal, and nothing else, as a `T`.
template <class T> struct FloatLiteralAs {
    template <class F>
        requires std::is_floating_point_v<F> && std::is_convertible_v<F, T>
    consteval FloatLiteralAs(const F& literal) : Value(literal) {}
    T Value;
};

template <class T> struct FactorOf {
    using Type = ScalarOf<T>;
};
template <class T>
    requires requires { typename T::Component; }
struct FactorOf<T> : FactorOf<typename T::Component> {};

template <class T> inline constexpr bool IsPerTick = false;
template <class T> inline constexpr bool IsPerTick<PerTick<T>> = true;
template <class K> concept PlainFactor = Factor<K> && !IsPerTick<K>;

} // namespace detail

/// What `rate * dt` gives: a `T` in every way, except that it cannot be multiplied by `dt` again.
/// That would round twice on the same phase, and be off by as much as half. Write
/// `vel += acceleration * dt; pos += vel * dt;` instead.
template <class T> struct PerTick : T {
    constexpr explicit PerTick(T value) : T(value) {}
    constexpr PerTick& operator=(T value) {
        T::operator=(value);
        return *this;
    }

    // Compilers quote these lines.
    friend void operator*(PerTick, SimStep) = delete; // dt * dt rounds twice: use two statements
    friend void operator*(SimStep, PerTick) = delete; // dt * dt rounds twice: use two statements

    // Scaling does not make it a rate again.
    using Literal = detail::FloatLiteralAs<typename detail::FactorOf<T>::Type>;
    friend constexpr PerTick operator-(PerTick a) { return PerTick(-T(a)); }
    friend constexpr auto operator*(PerTick a, Literal k) { return Again(T(a) * k.Value); }
    friend constexpr auto operator*(Literal k, PerTick a) { return a * k; }
    friend constexpr auto operator/(PerTick a, Literal k) { return Again(T(a) / k.Value); }
    template <detail::PlainFactor K>
        requires requires(T a, K k) {
            { a* k } -> detail::Same<T>;
        }
    friend constexpr PerTick operator*(PerTick a, K k) {
        return PerTick(T(a) * k);
    }
    template <detail::PlainFactor K>
        requires requires(T a, K k) {
            { k* a } -> detail::Same<T>;
        }
    friend constexpr PerTick operator*(K k, PerTick a) {
        return PerTick(k * T(a));
    }
    template <detail::PlainFactor K>
        requires requires(T a, K k) {
            { a / k } -> detail::Same<T>;
        }
    friend constexpr PerTick operator/(PerTick a, K k) {
        return PerTick(T(a) / k);
    }

private:
    template <class U> static constexpr PerTick<U> Again(U value) { return PerTick<U>(value); }
};

/// This tick's share of a per-second quantity.
template <class T> constexpr PerTick<T> operator*(const detail::Number<T>& perSecond, SimStep dt) {
    return PerTick<T>(T::Wrap(detail::OpsOf<T>::Step(T::Unwrap(perSecond), dt.Share())));
}
/// The same.
template <class T> constexpr PerTick<T> operator*(SimStep dt, const detail::Number<T>& perSecond) {
    return perSecond * dt;
}
/// The rate per second of one tick's change.
template <class T> constexpr T operator/(const detail::Number<T>& change, SimStep dt) {
    return T::Wrap(detail::OpsOf<T>::PerStep(T::Unwrap(change), dt.Share()));
}
/// A timer in seconds, one tick later.
template <class T> constexpr T operator+(const detail::Number<T>& timer, SimStep dt) {
    return static_cast<const T&>(timer) + T::FromInt(1) * dt;
}
/// The same.
template <class T> constexpr T operator+(SimStep dt, const detail::Number<T>& timer) {
    return timer + dt;
}
/// A timer in seconds, one tick earlier.
template <class T> constexpr T operator-(const detail::Number<T>& timer, SimStep dt) {
    return static_cast<const T&>(timer) - T::FromInt(1) * dt;
}

} // namespace tnx
