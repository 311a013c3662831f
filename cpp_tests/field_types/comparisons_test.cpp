// Comparisons, and functions of two or three fields.
#include "Combinations.h"

using namespace field_types;

namespace {

// clang-format off
BINARY(Less, a < b) BINARY(LessEqual, a <= b) BINARY(Greater, a > b) BINARY(GreaterEqual, a >= b)
BINARY(Equal, a == b) BINARY(NotEqual, a != b)
FUNCTION_OF_TWO(Min) FUNCTION_OF_TWO(Max) FUNCTION_OF_TWO(Fmod) FUNCTION_OF_TWO(Atan2)
FUNCTION_OF_TWO(Hypot) FUNCTION_OF_TWO(Pow)
CASE(Clamp, CheckTernary, (auto a, auto b, auto c), Clamp(a, b, c))
CASE(Lerp, CheckTernary, (auto a, auto b, auto c), Lerp(a, b, c))
// clang-format on

} // namespace
