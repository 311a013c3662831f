// Prints, for each function and each choice of operand types, whether the call compiles. Those that
// do are instantiated too. Both modes must print the same.
#include <tnx/SimVector.h>

#include <cstdio>

using namespace tnx;

namespace {

template <class... Ts> struct Types {};
using Operands =
    Types<SimFloat, SimUnit, int, Angle, Spin, SimVec2, SimDir2, SimVec3, SimDir3, SimQuat>;

template <class... Ts, class Function> void Try(Function function) {
    constexpr bool compiles = std::is_invocable_v<Function, Ts...>;
    if constexpr (compiles) {
        [[maybe_unused]] const auto instantiated = [&](Ts... operands) { function(operands...); };
    }
    std::putchar(compiles ? '1' : '.');
}

template <class A, class... Bs, class Function>
void TryWith(Types<Bs...> /*all*/, Function function) {
    Try<A>(function);
    (Try<A, Bs>(function), ...);
    (Try<A, A, Bs>(function), ...);
}

template <class... As, class Function>
void TryAll(const char* name, Types<As...> all, Function function) {
    std::printf("\n%s ", name);
    (TryWith<As>(all, function), ...);
}

} // namespace

#define VERDICTS(parameters, ...)                                                                  \
    TryAll(#__VA_ARGS__, Operands(),                                                               \
           [] parameters -> decltype(void(__VA_ARGS__)) { (void)(__VA_ARGS__); });
#define CALL(name) VERDICTS((auto... a), name(a...))
#define OPERATOR(op) VERDICTS((auto a, auto b), a op b)

int main() {
    // clang-format off
    OPERATOR(+) OPERATOR(-) OPERATOR(*) OPERATOR(/) OPERATOR(%) OPERATOR(<) OPERATOR(==)
    CALL(Abs) CALL(Sign) CALL(Floor) CALL(Round) CALL(Sqrt) CALL(Rsqrt) CALL(Min) CALL(Max) CALL(Clamp)
    CALL(Lerp) CALL(Fmod) CALL(Sin) CALL(SinCos) CALL(FastSin) CALL(FixedSin) CALL(Tan) CALL(Asin)
    CALL(Atan2) CALL(Hypot) CALL(Exp) CALL(Log2) CALL(Pow) CALL(MulNearest) CALL(CheckedMul)
    CALL(CheckedSqrt) CALL(CheckedDivNearest) CALL(Dot) CALL(Cross) CALL(Length) CALL(Distance)
    CALL(LengthSquaredWide) CALL(WideSquare::Of) CALL(Normalize) CALL(ClampLength) CALL(AngleBetween)
    CALL(ProjectOnto) CALL(SlideAlong) CALL(Reflect) CALL(Rotate) CALL(Slerp) CALL(Nlerp)
    CALL(Angle::FromDegrees) CALL(Angle::FromRadians) CALL(Angle::Atan2) CALL(Angle::Asin)
    CALL(Spin::FromDegrees) CALL(Spin::FromRadians) CALL(SimQuat::FromAxisAngle) CALL(Fixed64::Convert)
    VERDICTS((auto a), Angle().ToRadians<decltype(a)>()) VERDICTS((auto a), a * SimStep(60, 0))
    // clang-format on
}
