// The loops that an engine would write, over any number type.
#pragma once

#include "../contender.h"

#include <utility>

/// `out[i] = function(inputs[i]...)`.
template <class In, class Out, size_t Inputs, class Function>
void Each(const Arrays& arrays, Function function) {
    [&]<size_t... I>(std::index_sequence<I...>) {
        const In* const in[] = {arrays.As<In>(I)...};
        Out* __restrict const out = arrays.As<Out>(Inputs);
        for (size_t i = 0, n = arrays.Count; i < n; ++i) {
            out[i] = function(in[I][i]...);
        }
    }(std::make_index_sequence<Inputs>());
}

/// `function(a[i], b[i])`, which updates them.
template <class T, class Function>
void Update(const Arrays& arrays, size_t first, size_t second, Function function) {
    T* __restrict const a = arrays.As<T>(first);
    T* __restrict const b = arrays.As<T>(second);
    for (size_t i = 0, n = arrays.Count; i < n; ++i) {
        function(a[i], b[i]);
    }
}

template <class T, class Function> void UpdateAxes(const Arrays& arrays, Function function) {
    for (size_t axis = 0; axis < 3; ++axis) {
        Update<T>(arrays, axis, axis + 3, function);
    }
}

template <class Function> void Repeat(size_t count, Function function) {
    for (size_t i = 0; i < count; ++i) {
        function(i);
    }
}

/// Branching code on one entity at a time.
template <class T> T Gameplay(T a, T b, T c) {
    const T product = a * b;
    return product > c ? (product - c) / c + a : a * c + b - c;
}

// A star in a name keeps the contender to 2,048 typical inputs.
#define CONTENDER(operation, name, formats, takesMask, ...)                                        \
    Contender {                                                                                    \
        operation, name, formats, [](const Arrays& arrays) { __VA_ARGS__; }, takesMask             \
    }
#define UNARY(operation, name, formats, In, Out, ...)                                              \
    CONTENDER(operation, name, formats, false,                                                     \
              Each<In, Out, 1>(arrays, [](In a) { return __VA_ARGS__; }))
#define BINARY(operation, name, formats, T, ...)                                                   \
    CONTENDER(operation, name, formats, false,                                                     \
              Each<T, T, 2>(arrays, [](T a, T b) { return __VA_ARGS__; }))

/// The basic operations of `T`, whose constants come from `of(raw Fixed32)`, and whose step is
/// `dt`.
#define ARITHMETIC(name, formats, T, of, dt)                                                       \
    BINARY("add", name, formats, T, a + b), BINARY("mul", name, formats, T, a* b),                 \
        BINARY("div", name, formats, T, a / b),                                                    \
        UNARY("scale", name, formats, T, T, a* of(RawFactor)),                                     \
        CONTENDER("gameplay", name, formats, false,                                                \
                  Each<T, T, 3>(arrays, [](T a, T b, T c) { return Gameplay(a, b, c); })),         \
        CONTENDER("add_scaled", name, formats, false,                                              \
                  Update<T>(arrays, 0, 1, [](T& a, T b) { a = a + b * of(RawFactor); })),          \
        CONTENDER("integrate", name, formats, false,                                               \
                  Update<T>(arrays, 0, 1, [step = dt](T& a, T b) { a = a + b * step; })),          \
        CONTENDER("tick", name, formats, false,                                                    \
                  UpdateAxes<T>(arrays,                                                            \
                                [step = dt](T& pos, T& vel) {                                      \
                                    pos = pos + vel * step;                                        \
                                    vel = vel * of(RawDrag);                                       \
                                })),                                                               \
        CONTENDER("tick_damped", name, formats, false,                                             \
                  UpdateAxes<T>(arrays, [step = dt](T& pos, T& vel) {                              \
                      pos = pos + vel * step;                                                      \
                      vel = vel - vel * of(RawDamping) * step;                                     \
                  }))
