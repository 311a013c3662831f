// Multiplication, whose result type depends on both operands. A unit value times a scalar is a
// scalar, in either order; times a unit value, a unit value. Unit operands are always deduced, so a
// literal becomes a scalar.
#pragma once

#include <tnx/detail/Number.h>

namespace tnx::detail {

/// The base of every type but the unit ones. It can be multiplied by a `Unit`.
template <class T, class Unit> struct ScalarNumber : Number<T> {
    // A template, so that a literal takes the forms below.
    template <class = void> friend constexpr T operator*(T a, T b) {
        return T::Wrap(OpsOf<T>::Mul(T::Unwrap(a), T::Unwrap(b)));
    }
    friend constexpr T operator*(T a, FactorLiteralAs<T> k) { return a * k.Value; }
    friend constexpr T operator*(FactorLiteralAs<T> k, T a) { return k.Value * a; }
    template <Integer I> friend constexpr T operator*(T a, I n) {
        return T::Wrap(OpsOf<T>::MulInt(T::Unwrap(a), Operand(n)));
    }
    template <Integer I> friend constexpr T operator*(I n, T a) { return a * n; }
    template <Same<Unit> U> friend constexpr T operator*(T a, const Number<U>& unit) {
        return T::Wrap(OpsOf<T>::MulUnit(T::Unwrap(a), U::Unwrap(unit)));
    }
    template <Same<Unit> U> friend constexpr T operator*(const Number<U>& unit, T a) {
        return a * unit;
    }
};

/// The base of FixedUnit and SimUnit.
template <class T> struct UnitProducts : Number<T> {
    template <Same<T> U> friend constexpr T operator*(const Number<U>& a, const Number<U>& b) {
        return T::Wrap(OpsOf<T>::Mul(T::Unwrap(a), T::Unwrap(b)));
    }
};

} // namespace tnx::detail
