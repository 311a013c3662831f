// C++ values to and from the flattened words of the vector file.
#pragma once

#include <tnx/Curve.h>
#include <tnx/Geometry.h>
#include <tnx/Transform.h>

#include <tuple>

namespace words {

using namespace tnx;

/// Calls `visit` on each number inside `value`.
template <class T, class Visit> void ForEachNumber(T& value, Visit& visit) {
    const auto all = [&](auto&... parts) { (ForEachNumber(parts, visit), ...); };
    if constexpr (std::is_arithmetic_v<T>) {
        visit(value);
    } else if constexpr (std::is_array_v<T>) {
        for (auto& element : value) {
            all(element);
        }
    } else if constexpr (requires { value.Time; }) {
        all(value.Time, value.Value);
    } else if constexpr (requires { value.Value; }) {
        all(value.Value);
    } else if constexpr (requires { value.W; }) {
        all(value.X, value.Y, value.Z, value.W);
    } else if constexpr (requires { value.Z; }) {
        all(value.X, value.Y, value.Z);
    } else if constexpr (requires { value.Y; }) {
        all(value.X, value.Y);
    } else if constexpr (requires { value.High; }) {
        all(value.High, value.Low);
    } else if constexpr (requires { value.Entries; }) {
        all(value.Entries);
    } else if constexpr (
        requires { value.C; } || requires { value.Distance; } ||
        requires { value.A, value.Radius; }) {
        auto& [first, second, third] = value;
        all(first, second, third);
    } else {
        auto& [first, second] = value;
        all(first, second);
    }
}

/// A raycast as C gives it.
template <class Hit> std::pair<bool, Hit> Found(std::optional<Hit> hit) {
    return {hit.has_value(), hit.value_or(Hit())};
}

/// SmoothDamp as C has it.
template <class State, class Target>
State AfterDamping(State state, Target target, Fixed32 smoothTime, SimStep dt) {
    SmoothDamp(state.first, state.second, target, smoothTime, dt);
    return state;
}

template <class T> using BitsOf = std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>;

template <class T> T Read(const int64_t*& in) {
    const auto read = [&]<class N>(N& number) {
        number = detail::BitCast<N>(static_cast<BitsOf<N>>(*in++));
    };
    T value{};
    ForEachNumber(value, read);
    return value;
}

template <class T> int64_t* Write(T value, int64_t* out, TnxStatus /*failure*/) {
    const auto write = [&]<class N>(N number) {
        if constexpr (std::is_floating_point_v<N>) {
            *out++ = static_cast<int64_t>(detail::BitCast<BitsOf<N>>(number));
        } else {
            *out++ = static_cast<int64_t>(number);
        }
    };
    ForEachNumber(value, write);
    return out;
}

template <class T> int64_t* Write(std::optional<T> value, int64_t* out, TnxStatus failure) {
    *out++ = value ? TNX_OK : failure;
    return value ? Write(*value, out, failure) : out;
}

using AnyFunction = void (*)();

/// Calls `function`, whose real type is given by the template arguments.
template <class Result, class... Parameters>
int64_t* Run(AnyFunction function, const int64_t* in, int64_t* out, TnxStatus failure) {
    const std::tuple<Parameters...> arguments{Read<Parameters>(in)...};
    return Write(std::apply(reinterpret_cast<Result (*)(Parameters...)>(function), arguments), out,
                 failure);
}

} // namespace words
