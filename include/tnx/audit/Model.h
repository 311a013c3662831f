// The operations that the audit knows, and their exact results in doubles. Nothing here calls the
// library, so nothing can count. Include <tnx/Audit.h>.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace tnx::audit {

// clang-format off
#define TNX_AUDITED_FUNCTIONS(X)                                                                   \
    X(FromFloat) X(FromDouble) X(FromRatio) X(Parse) X(Abs) X(Floor) X(Ceil) X(Round) X(Sqrt)      \
    X(Rsqrt) X(MulNearest) X(DivNearest) X(Sin) X(Cos) X(FastSin) X(FastCos) X(Tan) X(Asin)        \
    X(Acos) X(Atan) X(Atan2) X(Hypot) X(Exp) X(Exp2) X(Log) X(Log2) X(Pow) X(Fmod) X(Lerp) X(Dot)  \
    X(Cross) X(Length) X(LengthSquared) X(Distance) X(ProjectOnto) X(SlideAlong) X(Reflect)        \
    X(ClampLength) X(Rotate)
#define TNX_AUDITED_OTHERS(X)                                                                      \
    X(Add, "+") X(Sub, "-") X(Mul, "*") X(Div, "/") X(Rem, "%") X(Neg, "a negation")               \
    X(MulAssign, "*=") X(DivAssign, "/=") X(Convert, "a conversion") X(ParseSetting, "Parse")      \
    X(Function, "a function") X(Statement, "a field statement") X(Scaling, "a field statement")    \
    X(Unplaced, "an operation at or after this line")

enum class Op {
#define TNX_ENUMERATOR(name, ...) name,
    TNX_AUDITED_FUNCTIONS(TNX_ENUMERATOR) TNX_AUDITED_OTHERS(TNX_ENUMERATOR)
#undef TNX_ENUMERATOR
};

inline const char* NameOf(Op op) {
#define TNX_FUNCTION_NAME(name) #name,
#define TNX_OTHER_NAME(name, text) text,
    static constexpr const char* names[] = {
        TNX_AUDITED_FUNCTIONS(TNX_FUNCTION_NAME) TNX_AUDITED_OTHERS(TNX_OTHER_NAME)};
#undef TNX_FUNCTION_NAME
#undef TNX_OTHER_NAME
    return names[static_cast<int>(op)];
}
#undef TNX_AUDITED_FUNCTIONS
#undef TNX_AUDITED_OTHERS
// clang-format on

constexpr bool IsProduct(Op op) { return op == Op::Mul || op == Op::MulAssign; }
constexpr bool IsQuotient(Op op) { return op == Op::Div || op == Op::DivAssign; }

/// The components of a vector, or one number three times over.
using Triple = std::array<double, 3>;

/// An operand or a result: `Base + Rate * dt`.
struct Value {
    Triple Base{};
    Triple Rate{};
    size_t Size = 1;
    /// The raw value of 1.0 in fixed point, and the end of the range. Integers and floats have
    /// none.
    double One = 0;
    double Limit = 0;
    bool IsFixed = false;
    /// Its products and quotients round toward zero.
    bool Truncates = false;
    bool HasRate = false;
    /// It is `x + rate * dt`, which stands for a plain value.
    bool IsStored = false;
};

/// From a raw Angle, the short way round.
constexpr double RadiansOf(uint32_t angle) {
    return static_cast<int32_t>(angle) * (std::numbers::pi / 0x1p31);
}

/// The sum of the components' magnitudes.
inline double Norm(const Triple& a, size_t size) {
    return std::fabs(a[0]) + (size > 1 ? std::fabs(a[1]) : 0) + (size > 2 ? std::fabs(a[2]) : 0);
}
inline double Apart(const Triple& a, const Triple& b, size_t size) {
    return Norm({a[0] - b[0], a[1] - b[1], a[2] - b[2]}, size);
}
inline double Inner(const Triple& a, const Triple& b, size_t size) {
    return a[0] * b[0] + (size > 1 ? a[1] * b[1] : 0) + (size > 2 ? a[2] * b[2] : 0);
}

/// What `type` keeps of `exact` in fixed point.
inline Triple Rounded(Triple exact, const Value& type, bool towardZero = false) {
    for (double& part : exact) {
        if (type.One > 0) {
            // A whole number of units may come out a hair lower in doubles.
            const double units = part * type.One;
            part = (towardZero ? std::trunc(units * (1 + 1e-12)) : std::round(units)) / type.One;
        }
    }
    return exact;
}

/// Component `i` of the exact result, where `a` has `size` components. It is NaN for an operation
/// that the audit watches only for its range.
inline double ExactPart(Op op, const std::array<Triple, 3>& operands, size_t size, size_t i) {
    const auto& [a, b, c] = operands;
    const size_t next = size == 2 ? 0 : (i + 1) % 3;
    const size_t last = size == 2 ? 1 : (i + 2) % 3;
    // clang-format off
    switch (op) {
    case Op::FromFloat: case Op::FromDouble: case Op::Parse: case Op::ParseSetting:
    case Op::Convert: return a[i];
    case Op::Neg: return -a[i];
    case Op::Abs: return std::fabs(a[i]);
    case Op::Add: return a[i] + b[i];
    case Op::Sub: return a[i] - b[i];
    case Op::Mul: case Op::MulAssign: case Op::MulNearest: return a[i] * b[i];
    case Op::Div: case Op::DivAssign: case Op::DivNearest: case Op::FromRatio: return a[i] / b[i];
    case Op::Lerp: return a[i] + (b[i] - a[i]) * c[i];
    case Op::Sqrt: return std::sqrt(a[i]);
    case Op::Rsqrt: return 1 / std::sqrt(a[i]);
    case Op::Tan: return std::tan(a[i]);
    case Op::Hypot: return std::hypot(a[i], b[i]);
    case Op::Exp: return std::exp(a[i]);
    case Op::Exp2: return std::exp2(a[i]);
    case Op::Log: return std::log(a[i]);
    case Op::Log2: return std::log2(a[i]);
    case Op::Pow: return std::pow(a[i], b[i]);
    case Op::Dot: return Inner(a, b, size);
    case Op::LengthSquared: return Inner(a, a, size);
    case Op::Length: return std::sqrt(Inner(a, a, size));
    case Op::Distance: return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
    case Op::Cross: return a[next] * b[last] - a[last] * b[next];
    case Op::Rotate: return a[i] * std::cos(b[0]) + (i == 0 ? -a[1] : a[0]) * std::sin(b[0]);
    default: return NAN;
    }
    // clang-format on
}

inline bool IsModelled(Op op) {
    constexpr Triple ones{1, 1, 1};
    return !std::isnan(ExactPart(op, {ones, ones, ones}, 3, 0));
}

inline Triple Exact(Op op, const std::array<Triple, 3>& operands, size_t size, size_t results) {
    const double first = ExactPart(op, operands, size, 0);
    if (results == 1) {
        return {first, first, first};
    }
    return {first, ExactPart(op, operands, size, 1),
            results > 2 ? ExactPart(op, operands, size, 2) : 0};
}

/// The exact rate of a product or a quotient of per-tick values.
inline Triple ExactRate(Op op, const Value& a, const Value& b) {
    const Triple aBase = Rounded(a.Base, a);
    const Triple aRate = Rounded(a.Rate, a);
    const Triple bBase = Rounded(b.Base, b);
    const Triple bRate = Rounded(b.Rate, b);
    Triple rate{};
    for (size_t i = 0; i < 3; ++i) {
        rate[i] = IsProduct(op) ? aRate[i] * bBase[i] + aBase[i] * bRate[i]
                                : (aRate[i] - aBase[i] / bBase[i] * bRate[i]) / bBase[i];
    }
    return rate;
}

} // namespace tnx::audit
