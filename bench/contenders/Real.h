// Floats and doubles under the names that gameplay code uses.
#pragma once

#include <cmath>

/// The operators and functions that follow from a type's basic ones.
template <class T> struct Conveniences {
    friend T operator-(T a) { return T(0) - a; }
    friend auto operator>(T a, T b) { return b < a; }
    friend void operator+=(T& a, T b) { a = a + b; }
    friend void operator-=(T& a, T b) { a = a - b; }
    friend void operator*=(T& a, T b) { a = a * b; }
    friend T Abs(T a) { return Max(a, -a); }
    friend T Clamp(T a, T low, T high) { return Min(Max(a, low), high); }
    friend T Lerp(T a, T b, T t) { return a + (b - a) * t; }
};

template <class T> struct OneValue : Conveniences<T> {
    friend T Choose(bool condition, T yes, T no) { return condition ? yes : no; }
    friend T Min(T a, T b) { return b < a ? b : a; }
    friend T Max(T a, T b) { return a < b ? b : a; }
};

template <class Float> struct Real : OneValue<Real<Float>> {
    Float Value;
    constexpr Real(double value) : Value(static_cast<Float>(value)) {}
    friend Real operator+(Real a, Real b) { return Of(a.Value + b.Value); }
    friend Real operator-(Real a, Real b) { return Of(a.Value - b.Value); }
    friend Real operator*(Real a, Real b) { return Of(a.Value * b.Value); }
    friend Real operator/(Real a, Real b) { return Of(a.Value / b.Value); }
    friend bool operator<(Real a, Real b) { return a.Value < b.Value; }
    friend Real Sqrt(Real a) { return Of(std::sqrt(a.Value)); }
    friend Real Sin(Real a) { return Of(std::sin(a.Value)); }
    friend Real Cos(Real a) { return Of(std::cos(a.Value)); }

private:
    static Real Of(Float value) {
        Real result = 0;
        result.Value = value;
        return result;
    }
};
