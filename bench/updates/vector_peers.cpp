// The whole updates as a tuned engine ships them in float: one loop of AVX2 or AVX-512 vectors,
// with SLEEF for sines.
#include "../contenders/Real.h"
#include "Loop.h"

#include <immintrin.h>
#include <sleef.h>

#include <iterator>

namespace {

#ifdef __AVX512F__
#define SIMD(operation) _mm512_##operation##_ps
#define SLEEF(function) Sleef_##function##f16_u35avx512f
using Vector = __m512;
constexpr const char* Name = "float (AVX-512)";
#else
#define SIMD(operation) _mm256_##operation##_ps
#define SLEEF(function) Sleef_##function##f8_u35avx2
using Vector = __m256;
constexpr const char* Name = "float";
#endif
using Condition = decltype(Vector() < Vector());

// NOLINTBEGIN(portability-simd-intrinsics): they are the point of this peer
struct Floats : Conveniences<Floats> {
    Vector Value;
    Floats(Vector value) : Value(value) {}
    Floats(double value) : Value(SIMD(set1)(static_cast<float>(value))) {}
    friend Floats operator+(Floats a, Floats b) { return a.Value + b.Value; }
    friend Floats operator-(Floats a, Floats b) { return a.Value - b.Value; }
    friend Floats operator*(Floats a, Floats b) { return a.Value * b.Value; }
    friend Floats operator/(Floats a, Floats b) { return a.Value / b.Value; }
    friend Condition operator<(Floats a, Floats b) { return a.Value < b.Value; }
    friend Floats Choose(Condition condition, Floats yes, Floats no) {
        return condition ? yes.Value : no.Value;
    }
    friend Floats Min(Floats a, Floats b) { return SIMD(min)(a.Value, b.Value); }
    friend Floats Max(Floats a, Floats b) { return SIMD(max)(a.Value, b.Value); }
    friend Floats Sqrt(Floats a) { return SIMD(sqrt)(a.Value); }
    friend Floats Sin(Floats a) { return SLEEF(sin)(a.Value); }
    friend Floats Cos(Floats a) { return SLEEF(cos)(a.Value); }
};
// NOLINTEND(portability-simd-intrinsics)

template <class Update> void Run(const Arrays& arrays) {
    const Floats dt = 1.0 / arrays.Hz;
    if (arrays.Mask == nullptr) {
        OneLoop<Update, Floats>(arrays, dt);
        return;
    }
    Loop<Update, Floats>(arrays, dt, [mask = *arrays.Mask](Floats& to, Floats value, size_t i) {
        Condition flags;
        std::memcpy(&flags, mask.flags + i * sizeof flags / 4, sizeof flags);
        to = Choose((flags & static_cast<int32_t>(mask.active)) != 0, value, to);
    });
}

#define ROWS(Update) {Update::Name, Name, "ff", Run<Update>, true}

const Contender All[] = {FOR_EACH_UPDATE(ROWS), {}};

} // namespace

const Contender* contenders() {
    const bool runs = sizeof(Vector) == 32 || __builtin_cpu_supports("avx512dq") != 0;
    return runs ? All : std::end(All) - 1;
}
