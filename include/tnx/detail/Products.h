// Multiplication, whose result type depends on both operands. A unit value times a scalar is a
// scalar, in either order; times a unit value, a unit value. Unit operands are always deduced, so a
// literal becomes a scalar.
#pragma once

#include <tnx/detail/Number.h>

// Under the audit, it is the wrapper that keeps a unit operand from converting.
#ifdef TNX_AUDIT
#define TNX_DEDUCED(Unit)
#else
#define TNX_DEDUCED(Unit) template <Same<Unit> U>
#endif

namespace tnx::detail {

/// The base of every type but the unit ones. It can be multiplied by a `Unit`.
template <class T, class Unit> struct ScalarNumber : Number<T> {
    // A template, so that a literal takes the forms below.
    template <class = void> friend constexpr T operator*(TNX_OPERAND(T) a, TNX_OPERAND(T) b) {
        return TNX_WATCH(Mul, audit::Either(a, b), (a, b),
                         T::Wrap(OpsOf<T>::Mul(T::Unwrap(a), T::Unwrap(b))));
    }
    friend constexpr T operator*(TNX_OPERAND(T) a, FactorLiteralAs<T> k) {
        return TNX_WATCH(Mul, a.Where, (a, k), a * k.Value);
    }
    friend constexpr T operator*(FactorLiteralAs<T> k, TNX_OPERAND(T) a) {
        return TNX_WATCH(Mul, a.Where, (k, a), k.Value * a);
    }
    template <Integer I> friend constexpr T operator*(TNX_OPERAND(T) a, I n) {
        return TNX_WATCH(Mul, a.Where, (a, n), T::Wrap(OpsOf<T>::MulInt(T::Unwrap(a), Operand(n))));
    }
    template <Integer I> friend constexpr T operator*(I n, TNX_OPERAND(T) a) { return a * n; }
    TNX_DEDUCED(Unit)
    friend constexpr T operator*(TNX_OPERAND(T) a, TNX_EXACTLY(Unit, const Number<U>&) unit) {
        return TNX_WATCH(Mul, unit.Where, (a, unit),
                         T::Wrap(OpsOf<T>::MulUnit(T::Unwrap(a), unit.Unwrap(unit))));
    }
    TNX_DEDUCED(Unit)
    friend constexpr T operator*(TNX_EXACTLY(Unit, const Number<U>&) unit, TNX_OPERAND(T) a) {
        return a * unit;
    }
};

/// The base of FixedUnit and SimUnit.
template <class T> struct UnitProducts : Number<T> {
    TNX_DEDUCED(T)
    friend constexpr T operator*(TNX_EXACTLY(T, const Number<U>&) a,
                                 TNX_EXACTLY(T, const Number<U>&) b) {
        return TNX_WATCH(Mul, b.Where, (a, b), T::Wrap(OpsOf<T>::Mul(T::Unwrap(a), T::Unwrap(b))));
    }
};

} // namespace tnx::detail

#undef TNX_DEDUCED
