// Runs a whole update as one loop, on any type that reads like a number.
#pragma once

#include "../contender.h"
#include "Updates.h"

#include <cstring>
#include <utility>

/// `T` holds one entity or several. The arrays have room for the last `T` to run over.
template <class Update, class T, class Step, class Store>
[[gnu::always_inline]] inline void Loop(const Arrays& arrays, Step dt, Store store) {
    [&]<size_t... I>(std::index_sequence<I...>) __attribute__((always_inline)) {
        T* const fields[] = {arrays.As<T>(I)...};
        const size_t count = (arrays.Count * 4 + sizeof(T) - 1) / sizeof(T);
#ifndef __clang__
#pragma GCC ivdep
#endif
        for (size_t i = 0; i < count; ++i) {
            T values[] = {fields[I][i]...};
            Update::template Run<T>([&](size_t field) -> T& { return values[field]; }, dt);
            ((I < Update::Written ? store(fields[I][i], values[I], i) : void()), ...);
        }
    }(std::make_index_sequence<Update::Fields>());
}

template <class Update, class T, class Step> void OneLoop(const Arrays& arrays, Step dt) {
    Loop<Update, T>(arrays, dt, [](T& to, T value, size_t /*i*/) { to = value; });
}
