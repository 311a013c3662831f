// The C and C++ peers.
#include "Loops.h"
#include "Scaled.h"

#include <libfixmath/fix16.h>
#ifdef __AVX2__
#include <sleef.h>
#endif

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

float FloatOf(int32_t raw) { return static_cast<float>(raw) / 10'000; }

#ifdef __AVX2__
/// The arrays have room to spare, so the last vector may run over.
template <class Function> void Eights(const Arrays& arrays, Function function) {
    for (size_t i = 0; i < arrays.Count; i += 8) {
        function([&](size_t column) { return _mm256_loadu_ps(arrays.As<float>(column) + i); },
                 [&](size_t column, __m256 value) {
                     _mm256_storeu_ps(arrays.As<float>(column) + i, value);
                 });
    }
}
#define SLEEF(operation, ...)                                                                      \
    CONTENDER(operation, "SLEEF", "ff", false,                                                     \
              Eights(arrays, [](auto in, auto out) { __VA_ARGS__; }))
#endif

void Copy(const Arrays& arrays, size_t columns, size_t first) {
    for (size_t column = 0; column < columns; ++column) {
        std::memcpy(arrays.As<float>(first) + column * arrays.Count, arrays.Data[column],
                    arrays.Count * 4);
    }
}

#define FIXMATH(operation, function)                                                               \
    UNARY(operation, "libfixmath*", "qq", fix16_t, fix16_t, function(a))

const Contender All[] = {
#ifdef __AVX2__
    ARITHMETIC("plain", "dd", Plain, Plain::Of, Plain::Of(10'000 / Rate)),
    ARITHMETIC("Q16.16", "qq", Q16, Q16::Of, Q16(1.0 / Rate)),
    ARITHMETIC("float", "ff", float, FloatOf, 1.0F / Rate),
    UNARY("sqrt", "plain*", "dd", int32_t, int32_t, PlainSqrt(a)),
    UNARY("sin", "plain", "du", int32_t, int32_t, PlainSin(a)),
    UNARY("sqrt", "float", "ff", float, float, std::sqrt(a)),
    UNARY("rsqrt", "float", "ff", float, float, 1 / std::sqrt(a)),
    SLEEF("sin", out(1, Sleef_sinf8_u35avx2(in(0)))),
    SLEEF("cos", out(1, Sleef_cosf8_u35avx2(in(0)))),
    SLEEF("sincos", const auto both = Sleef_sincosf8_u35avx2(in(0)); out(1, both.x);
          out(2, both.y)),
    SLEEF("atan2", out(2, Sleef_atan2f8_u35avx2(in(0), in(1)))),
    SLEEF("exp", out(1, Sleef_expf8_u10avx2(in(0)))),
    SLEEF("log", out(1, Sleef_logf8_u35avx2(in(0)))),
    BINARY("add", "libfixmath*", "qq", fix16_t, fix16_sadd(a, b)),
    BINARY("mul", "libfixmath*", "qq", fix16_t, fix16_smul(a, b)),
    BINARY("div", "libfixmath*", "qq", fix16_t, fix16_sdiv(a, b)),
    BINARY("atan2", "libfixmath*", "qq", fix16_t, fix16_atan2(a, b)),
    FIXMATH("sqrt", fix16_sqrt),
    FIXMATH("sin", fix16_sin),
    FIXMATH("cos", fix16_cos),
    FIXMATH("tan", fix16_tan),
    FIXMATH("asin", fix16_asin),
    FIXMATH("acos", fix16_acos),
    FIXMATH("atan", fix16_atan),
    FIXMATH("exp", fix16_exp),
    FIXMATH("log", fix16_log),
    FIXMATH("log2", fix16_log2),
    CONTENDER("upload", "memcpy", "ff", false,
              Repeat(3,
                     [&](size_t axis) {
                         std::memcpy(arrays.Data[axis + 3], arrays.Data[axis], arrays.Count * 4);
                     })),
    CONTENDER("upload_strided", "memcpy", "ff", false, Copy(arrays, 3, 3)),
    CONTENDER("checksum", "memcpy", "ff", false, Copy(arrays, 1, 1)),
    CONTENDER("print", "snprintf", "dt", false,
              Repeat(arrays.Count,
                     [&](size_t i) {
                         std::snprintf(arrays.As<TextCell>(1)[i].Text, sizeof(TextCell), "%.4f",
                                       arrays.As<int32_t>(0)[i] / 1e4);
                     })),
    CONTENDER("parse", "strtod", "tf", false,
              Repeat(arrays.Count,
                     [&](size_t i) {
                         arrays.As<float>(1)[i] = static_cast<float>(
                             std::strtod(arrays.As<TextCell>(0)[i].Text, nullptr));
                     })),
#else
    // What the CPUs that get the scalar backend would run.
    ARITHMETIC("plain without AVX2*", "dd", Plain, Plain::Of, Plain::Of(10'000 / Rate)),
    ARITHMETIC("float without AVX2", "ff", float, FloatOf, 1.0F / Rate),
    UNARY("sqrt", "plain without AVX2*", "dd", int32_t, int32_t, PlainSqrt(a)),
    UNARY("sin", "plain without AVX2*", "du", int32_t, int32_t, PlainSin(a)),
#endif
    {},
};

} // namespace

const Contender* contenders() { return All; }
