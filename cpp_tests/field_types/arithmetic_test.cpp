// Operators, conversions and functions of one field.
#include "Combinations.h"

using namespace field_types;

namespace {

template <class To, class From> auto Cast(const From& from) -> decltype(To::Convert(from)) {
    return To::Convert(from);
}
template <class To, class T, FieldWidth W> auto Cast(const FieldProxy<T, W>& from) {
    return Convert<To>(from);
}

// clang-format off
UNARY(Negation, -a) UNARY(ToScalar, Cast<SimFloat>(a)) UNARY(ToUnit, Cast<SimUnit>(a))
UNARY(ToFixed32, Cast<Fixed32>(a)) UNARY(ToFixedUnit, Cast<FixedUnit>(a))
UNARY(PerStep, a / SimStep(60, 7))
FUNCTION_OF_ONE(Abs) FUNCTION_OF_ONE(Sign) FUNCTION_OF_ONE(Floor) FUNCTION_OF_ONE(Ceil)
FUNCTION_OF_ONE(Round) FUNCTION_OF_ONE(Sqrt) FUNCTION_OF_ONE(FixedSqrt) FUNCTION_OF_ONE(Rsqrt)
FUNCTION_OF_ONE(Sin) FUNCTION_OF_ONE(Cos) FUNCTION_OF_ONE(FixedSin) FUNCTION_OF_ONE(FixedCos)
FUNCTION_OF_ONE(FastSin) FUNCTION_OF_ONE(FastCos) FUNCTION_OF_ONE(Tan) FUNCTION_OF_ONE(Asin)
FUNCTION_OF_ONE(Acos) FUNCTION_OF_ONE(Atan) FUNCTION_OF_ONE(Exp) FUNCTION_OF_ONE(Exp2)
FUNCTION_OF_ONE(Log) FUNCTION_OF_ONE(Log2)
BINARY(Sum, a + b) BINARY(Difference, a - b) BINARY(Product, a * b) BINARY(Quotient, a / b)
BINARY(Remainder, a % b) BINARY(Direction, Angle::Atan2(a, b))
// clang-format on

} // namespace
