// Times every numeric export through the C ABI, peer or no peer, so that none is slow unseen.
#include "OnAvx2.h"

#include <tnx/tnx_fixed.h>

#include <benchmark/benchmark.h>

#include <array>
#include <cstring>
#include <random>
#include <string>
#include <tuple>
#include <vector>

namespace {

constexpr size_t Count = 2048;

/// Whether calls can be made up for a function with this parameter.
template <class T>
constexpr bool Drawable = !std::is_pointer_v<T> || std::is_same_v<T, const TnxMask*>;
template <class T>
    requires(sizeof(T) >= 4 && !std::is_same_v<T, const TnxMask>)
constexpr bool Drawable<T*> = sizeof(T) <= sizeof(TnxRandom) && !std::is_pointer_v<T>;

/// Values from 0.1 to 20 m in every word, or a quaternion of unit length.
template <class T> T Draw(std::mt19937& random) {
    const auto word = [&] { return std::uniform_int_distribution(1000, 200'000)(random); };
    if constexpr (std::is_same_v<T, TnxQuat>) {
        return tnx_quat_from_axis_angle({word(), word(), word()}, static_cast<TnxAngle>(random()));
    } else if constexpr (std::is_arithmetic_v<T>) {
        return static_cast<T>(word());
    } else {
        std::conditional_t<alignof(T) == 8, int64_t, int32_t> words[sizeof(T) / alignof(T)];
        std::ranges::generate(words, word);
        T value;
        std::memcpy(&value, words, sizeof value);
        return value;
    }
}

template <class T> struct Column {
    using Element = std::remove_const_t<std::remove_pointer_t<T>>;
    std::vector<Element> Values;

    explicit Column(std::mt19937& random) {
        for (size_t i = 0; i < Count && !std::is_same_v<T, const TnxMask*>; ++i) {
            Values.push_back(Draw<Element>(random));
        }
    }

    T operator[](size_t i) {
        if constexpr (std::is_pointer_v<T>) {
            return Values.data();
        } else {
            return Values[i];
        }
    }
};

template <class Result, class... Parameters>
void Register(std::string_view name, Result (*function)(Parameters...)) {
    constexpr bool isField = (std::is_same_v<Parameters, const TnxMask*> || ...);
    if constexpr (sizeof...(Parameters) > 0 && !std::is_void_v<Result> &&
                  (requires { sizeof(std::remove_pointer_t<Parameters>); } && ...)) {
        if constexpr ((Drawable<Parameters> && ...)) {
            if (name.starts_with("tnx_conformance") || name.starts_with("tnx_handshake")) {
                return;
            }
            benchmark::RegisterBenchmark(std::string(name).c_str(), [=](benchmark::State& state) {
                std::mt19937 random(2027); // NOLINT(cert-msc32-c, cert-msc51-cpp): repeatable
                std::tuple columns{Column<Parameters>(random)...};
                const auto pass = [&]<class T>(Column<T>& column, size_t i) -> T {
                    // A field call's 64-bit arguments are its length and its tick.
                    if constexpr (isField &&
                                  (std::is_same_v<T, size_t> || std::is_same_v<T, uint32_t>)) {
                        return sizeof(T) == 8 ? Count : 4;
                    } else {
                        return column[i];
                    }
                };
                for ([[maybe_unused]] auto iteration : state) {
                    for (size_t i = 0; i < (isField ? 1 : Count); ++i) {
                        benchmark::DoNotOptimize(std::apply(
                            [&](auto&... column) { return function(pass(column, i)...); },
                            columns));
                    }
                }
            })->MinTime(0.002);
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
#define EXPORT(name) Register(#name, name);
#include <exports.inc>
    benchmark::RegisterBenchmark("handshake", [](benchmark::State& state) {
        for ([[maybe_unused]] auto iteration : state) {
            benchmark::DoNotOptimize(tnx_handshake_new(true));
        }
    })->MinTime(0.01);
    benchmark::RunSpecifiedBenchmarks();
}
