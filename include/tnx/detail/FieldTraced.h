// Values that record what is done to them. A field statement runs once on these at compile time,
// through the same operators and the same per-tick arithmetic as on plain numbers, and that gives
// its program. Each result has the type of the plain operation, and operands convert as they do
// there.
#pragma once

#include <tnx/detail/FieldIntegers.h>
#include <tnx/detail/FieldProgram.h>

namespace tnx::detail {

template <class T> concept UnitValue = IsNumber<T> && UnitNumber<T>;

/// A `T` of each entity. Without a program, it is the literal raw value `Id`.
template <class T> struct Traced {
    ProgramBuilder* Program = nullptr;
    int Id = 0;

    constexpr Traced() = default;
    constexpr Traced(ProgramBuilder* program, int id) : Program(program), Id(id) {}
    /// An integer, whose `Id` is its source. The statement checks that it fits.
    template <Integer I>
        requires IsNumber<T>
    constexpr Traced(Traced<I> n) : Traced(n.Program, n.Program->Constant({n.Id, OpsOf<T>::One})) {}
    /// Another number, to nearest.
    template <IsNumber From>
        requires IsNumber<T>
    constexpr Traced(Traced<From> from) : Traced(from.Program, from.Id) {
        if (Program != nullptr && UnitNumber<From> != UnitNumber<T>) {
            Id = Program->Emit(UnitNumber<T> ? TNX_OPCODE_TO_UNIT : TNX_OPCODE_FROM_UNIT, {Id});
        }
    }
    static constexpr Traced FromInt(int n) { return {nullptr, n * OpsOf<T>::One}; }

    /// Its value in `program`.
    constexpr int In(ProgramBuilder& program) const {
        return Program != nullptr ? Id : program.Constant({ConstantRecipe::NoSource, Id});
    }
};

/// The statement's one step.
struct TracedStep {
    ProgramBuilder* Program;
    [[nodiscard]] constexpr Traced<uint32_t> Hz() const {
        return {Program, ProgramBuilder::HzSource};
    }
};

template <class T> struct StepFor<Traced<T>> {
    using Type = TracedStep;
};
template <> inline constexpr bool IsStep<TracedStep> = true;
template <class T> inline constexpr bool IsQuantity<Traced<T>> = IsQuantity<T>;
template <Integer I> struct TickTraits<Traced<I>> {
    static constexpr Tick Kind = Tick::Constant;
    using Type = Traced<I>;
};
template <Integer I> struct NumberFor<Traced<I>> {
    using Type = Traced<SimFloat>;
};
template <> struct NumberFor<TracedStep> : NumberFor<Traced<int>> {};

/// Records an operation with `N` results of type `R`.
template <class R, size_t N, class... Ts>
constexpr Several<Traced<R>, N> EmitSeveral(TnxOpcode opcode, const Traced<Ts>&... inputs) {
    ProgramBuilder* program = nullptr;
    ((program = inputs.Program != nullptr ? inputs.Program : program), ...);
    const int first = program->Emit(opcode, {inputs.In(*program)...}, static_cast<int>(N));
    Several<Traced<R>, N> results;
    for (size_t i = 0; i < N; ++i) {
        results.At[i] = {program, first + static_cast<int>(i)};
    }
    return results;
}
template <class R, class... Ts>
constexpr Traced<R> Emit(TnxOpcode opcode, const Traced<Ts>&... inputs) {
    return EmitSeveral<R, 1>(opcode, inputs...).At[0];
}
/// Likewise, after converting each input to `T`.
template <class R, class T = R, class... Ts>
constexpr Traced<R> EmitOn(TnxOpcode opcode, const Traced<Ts>&... inputs) {
    return Emit<R>(opcode, Traced<T>(inputs)...);
}

template <class T> constexpr TnxOpcode ByType(TnxOpcode forScalars, TnxOpcode forUnits) {
    return UnitValue<T> ? forUnits : forScalars;
}

#define TNX_PLAIN(type) std::declval<type>()
#define TNX_TRACED_UNARY(name, ...)                                                                \
    template <class A, class R = decltype(name(TNX_PLAIN(A)))>                                     \
        requires(!AnyInt<A>)                                                                       \
    constexpr Traced<R> name(const Traced<A>& a) {                                                 \
        return __VA_ARGS__;                                                                        \
    }
#define TNX_TRACED_BINARY(name, plain, ...)                                                        \
    template <class A, class B, class R = decltype(plain)>                                         \
        requires(!AnyInt<A> && !AnyInt<B>)                                                         \
    constexpr Traced<R> name(const Traced<A>& a, const Traced<B>& b) {                             \
        return __VA_ARGS__;                                                                        \
    }
#define TNX_TRACED_OPERATOR(op, ...)                                                               \
    TNX_TRACED_BINARY(operator op, TNX_PLAIN(A) op TNX_PLAIN(B), __VA_ARGS__)
#define TNX_TRACED_FUNCTION(name, ...)                                                             \
    TNX_TRACED_BINARY(name, name(TNX_PLAIN(A), TNX_PLAIN(B)), __VA_ARGS__)

template <class R, class A, class B>
constexpr Traced<R> TracedProduct(const Traced<A>& a, const Traced<B>& b) {
    if constexpr (Integer<A> || (UnitValue<A> && IsNumber<B> && !UnitValue<B>)) {
        return TracedProduct<R>(b, a);
    } else if constexpr (Same<R, Angle>) {
        const Traced<R> n(b.Program,
                          b.Program->Constant({b.Id, 1, ConstantRecipe::Range::Wrapped}));
        return Emit<R>(TNX_OPCODE_WRAPPING_MUL, a, n);
    } else if constexpr (UnitValue<B>) {
        const bool isZero =
            (a.Program == nullptr && a.Id == 0) || (b.Program == nullptr && b.Id == 0);
        return isZero ? Traced<R>() : Emit<R>(TNX_OPCODE_MUL_UNIT, a, b);
    } else if constexpr (UnitValue<A>) {
        return Emit<R>(TNX_OPCODE_MUL_UNIT, Traced<R>(b), a);
    } else {
        ProgramBuilder& program = *(a.Program != nullptr ? a.Program : b.Program);
        const int left = a.In(program);
        const int right = Traced<R>(b).In(program);
        const int value = program.IsConstant(left) ? right : left;
        const int factor = program.IsConstant(left) ? left : right;
        const TnxOpcode opcode = program.IsConstant(factor) ? TNX_OPCODE_SCALE : TNX_OPCODE_MUL;
        return {&program, program.IsLiteral(factor, TNX_FIXED32_ONE)
                              ? value
                              : program.Emit(opcode, {value, factor})};
    }
}

TNX_TRACED_OPERATOR(+, EmitOn<R>(Same<R, Angle> ? TNX_OPCODE_WRAPPING_ADD : TNX_OPCODE_ADD, a, b))
TNX_TRACED_OPERATOR(-, EmitOn<R>(Same<R, Angle> ? TNX_OPCODE_WRAPPING_SUB : TNX_OPCODE_SUB, a, b))
TNX_TRACED_OPERATOR(*, TracedProduct<R>(a, b))
TNX_TRACED_OPERATOR(/, EmitOn<R>(ByType<R>(TNX_OPCODE_DIV, TNX_OPCODE_DIV_UNIT), a, b))
TNX_TRACED_OPERATOR(%, EmitOn<R>(TNX_OPCODE_REM, a, b))
template <class A> constexpr Traced<A> operator-(const Traced<A>& a) { return Traced<A>() - a; }
template <class A> constexpr Traced<A> operator/(const Traced<A>& a, int n) {
    return a / Traced<A>::FromInt(n);
}

template <class A, class B>
    requires(!AnyInt<A> && !AnyInt<B>)
constexpr Traced<Truth> operator<(const Traced<A>& a, const Traced<B>& b) {
    return EmitOn<Truth, decltype(TNX_PLAIN(A) + TNX_PLAIN(B))>(TNX_OPCODE_LESS, a, b);
}
template <class A, class B>
    requires(!AnyInt<A> && !AnyInt<B>)
constexpr Traced<Truth> operator==(const Traced<A>& a, const Traced<B>& b) {
    return EmitOn<Truth, decltype(TNX_PLAIN(A) + TNX_PLAIN(B))>(TNX_OPCODE_EQUAL, a, b);
}
constexpr Traced<Truth> operator!(const Traced<Truth>& a) { return Emit<Truth>(TNX_OPCODE_NOT, a); }
#define TNX_TRACED_COMPARISON(op, ...)                                                             \
    template <class A, class B>                                                                    \
    constexpr Traced<Truth> operator op(const Traced<A>& a, const Traced<B>& b) {                  \
        return __VA_ARGS__;                                                                        \
    }
TNX_TRACED_COMPARISON(>, b < a)
TNX_TRACED_COMPARISON(<=, !(b < a))
TNX_TRACED_COMPARISON(>=, !(a < b))
constexpr Traced<Truth> operator&(Traced<Truth> a, Traced<Truth> b) {
    return Emit<Truth>(TNX_OPCODE_AND, a, b);
}
constexpr Traced<Truth> operator|(Traced<Truth> a, Traced<Truth> b) {
    return Emit<Truth>(TNX_OPCODE_OR, a, b);
}
constexpr Traced<Truth> operator^(Traced<Truth> a, Traced<Truth> b) {
    return Emit<Truth>(TNX_OPCODE_XOR, a, b);
}
constexpr Traced<Truth> TruthOf(Traced<Truth> holds) { return holds; }
constexpr Traced<Truth> Holds(Traced<Truth> condition) { return condition; }

#define TNX_FUNCTION_OF_1(name, Bases, ...)                                                        \
    TNX_TRACED_UNARY(name, EmitOn<R>(ByType<R>(__VA_ARGS__), a))
#define TNX_FUNCTION_OF_2(name, Bases, ...)                                                        \
    TNX_TRACED_FUNCTION(name, EmitOn<R>(ByType<R>(__VA_ARGS__), a, b))
#include <tnx/detail/generated/FieldFunctions.inc>
TNX_TRACED_UNARY(Atan, EmitOn<R>(TNX_OPCODE_ATAN2, a, Traced<R>::FromInt(1)))

/// Radians become scalars, and an angle stays as it is.
template <class R, class A> using PhaseOf = std::conditional_t<Same<A, Angle>, Angle, ScalarOf<R>>;
#define TNX_TRACED_WAVE(name, opcode)                                                              \
    TNX_TRACED_UNARY(name,                                                                         \
                     EmitOn<R, PhaseOf<R, A>>(                                                     \
                         Same<A, Angle> ? TNX_OPCODE_ANGLE_##opcode : TNX_OPCODE_##opcode, a))
TNX_TRACED_WAVE(Sin, SIN)
TNX_TRACED_WAVE(Cos, COS)
TNX_TRACED_WAVE(FixedSin, SIN)
TNX_TRACED_WAVE(FixedCos, COS)

template <class A, class B, class C,
          class R = decltype(Clamp(TNX_PLAIN(A), TNX_PLAIN(B), TNX_PLAIN(C)))>
    requires(!AnyInt<A>)
constexpr Traced<R> Clamp(const Traced<A>& a, const Traced<B>& low, const Traced<C>& high) {
    return EmitOn<R>(TNX_OPCODE_MIN, EmitOn<R>(TNX_OPCODE_MAX, a, low), high);
}
template <class A, class B, class C,
          class R = decltype(Lerp(TNX_PLAIN(A), TNX_PLAIN(B), TNX_PLAIN(C)))>
constexpr Traced<R> Lerp(const Traced<A>& a, const Traced<B>& b, const Traced<C>& t) {
    return EmitOn<R>(ByType<R>(TNX_OPCODE_LERP, TNX_OPCODE_LERP_UNIT), a, b, t);
}

// What per-tick arithmetic needs of a quantity.
template <class T> constexpr Traced<T> ShareOf(const Traced<T>& rate, TracedStep /*dt*/) {
    return Emit<T>(TNX_OPCODE_STEP, rate);
}
template <class T> constexpr Traced<T> LeftOut(const Traced<T>& rate, TracedStep /*dt*/) {
    return Emit<T>(TNX_OPCODE_LEFT_OUT, rate);
}
template <class T> constexpr Traced<T> Opposite(const Traced<T>& rate) {
    return Emit<T>(TNX_OPCODE_OPPOSITE, rate);
}
template <class T>
constexpr Traced<T> RateAt(const Traced<T>& rate, TracedStep /*from*/, TracedStep /*to*/) {
    return rate;
}
template <class T> constexpr Traced<T> MeanShare(const Traced<T>& rate, TracedStep dt) {
    return rate / dt.Hz();
}
template <class T> constexpr Traced<T> PerSecond(const Traced<T>& change, TracedStep dt) {
    return change * dt.Hz();
}
template <class T> constexpr Traced<T> ExpRate(const Traced<T>& rate, TracedStep /*dt*/) {
    return Emit<T>(TNX_OPCODE_EXP_RATE, rate);
}
template <class T>
constexpr Traced<T> PowRate(const Traced<T>& base, const Traced<T>& rate, TracedStep /*dt*/) {
    return Emit<T>(TNX_OPCODE_POW_RATE, base, rate);
}
template <class T> constexpr bool Identical(const Traced<T>& a, const Traced<T>& b) {
    return a.Id == b.Id;
}
template <class T>
constexpr Traced<T> OneOf(std::type_identity<Traced<T>> /*type*/, TracedStep dt) {
    return {dt.Program, Traced<T>::FromInt(1).In(*dt.Program)};
}
template <class T>
constexpr Traced<T> Pick(const Traced<Truth>& condition, const Traced<T>& yes,
                         const Traced<T>& no) {
    return Emit<T>(TNX_OPCODE_SELECT, yes, no, condition);
}
constexpr Traced<Truth> OrOnTie(Traced<Truth> first, Traced<Truth> tie, Traced<Truth> second) {
    return first | (tie & second);
}
constexpr Traced<Truth> BothHold(Traced<Truth> a, Traced<Truth> b) { return a & b; }
template <class Compute> constexpr auto OnlyIf(Traced<Truth> condition, const Compute& compute) {
    return Pick(condition, compute(), decltype(compute())());
}
template <class T>
constexpr void CountIf(std::type_identity<Traced<T>> /*type*/, Traced<Truth> condition) {
    Emit<Truth>(TNX_OPCODE_NOT_NEGATIVE, condition, condition);
}
constexpr TracedStep StepIf(Traced<Truth> /*hasRate*/, TracedStep dt) { return dt; }
template <bool Upper, class T, class From>
constexpr Traced<T> BoundOf(std::type_identity<Traced<T>> /*type*/, const Traced<From>& bound) {
    return bound;
}

#undef TNX_PLAIN
#undef TNX_TRACED_UNARY
#undef TNX_TRACED_BINARY
#undef TNX_TRACED_OPERATOR
#undef TNX_TRACED_FUNCTION
#undef TNX_TRACED_COMPARISON
#undef TNX_TRACED_WAVE

} // namespace tnx::detail
