// The operations of field expressions. `Apply` defines each by the plain operator or function, and
// runs on traced values too. Where the plain form takes a vector, a second `Apply` names the
// opcode.
#pragma once

#include <tnx/detail/FieldTree.h>

namespace tnx::detail {

/// An operation that takes per-tick values only as they would be stored.
struct PlainOp {
    static constexpr bool CarriesRates = false;
};
struct CarryingOp {
    static constexpr bool CarriesRates = true;
};

#define TNX_APPLY(parameters, ...)                                                                 \
    TNX_INLINE static constexpr auto Apply parameters->decltype(__VA_ARGS__) { return __VA_ARGS__; }
#define TNX_OPERATION(name, Bases, parameters, ...)                                                \
    struct name##Op : Bases {                                                                      \
        TNX_APPLY(parameters, __VA_ARGS__)                                                         \
    };
#define TNX_OPERATOR(name, Bases, ...)                                                             \
    TNX_OPERATION(name, Bases, (const auto& a, const auto& b), __VA_ARGS__)
#define TNX_FUNCTION(name, Bases)                                                                  \
    TNX_OPERATION(name, Bases, (const auto&... operands), name(operands...))

struct PartialPlainOp : PlainOp, Partial {};
struct PartialCarryingOp : CarryingOp, Partial {};

// clang-format off
TNX_OPERATION(Plus, CarryingOp, (const auto& a), Bare<decltype(a)>(a))
TNX_OPERATION(Neg, CarryingOp, (const auto& a), -a)
TNX_OPERATOR(Add, CarryingOp, a + b)
TNX_OPERATOR(Sub, CarryingOp, a - b)
TNX_OPERATOR(Mul, CarryingOp, a * b)
TNX_OPERATOR(Div, PartialCarryingOp, a / b)
TNX_OPERATOR(Rem, PartialPlainOp, a % b)
TNX_OPERATOR(Less, PlainOp, TruthOf(a < b))
TNX_OPERATOR(LessEqual, PlainOp, TruthOf(a <= b))
TNX_OPERATOR(Greater, PlainOp, TruthOf(a > b))
TNX_OPERATOR(GreaterEqual, PlainOp, TruthOf(a >= b))
TNX_OPERATOR(Equal, PlainOp, TruthOf(a == b))
TNX_OPERATOR(NotEqual, PlainOp, TruthOf(a != b))
TNX_OPERATOR(And, PlainOp, a & b)
TNX_OPERATOR(Or, PlainOp, a | b)
TNX_OPERATION(Not, PlainOp, (const auto& a), !a)

TNX_FUNCTION(Clamp, CarryingOp) TNX_FUNCTION(Lerp, CarryingOp) TNX_FUNCTION(Atan, PlainOp)
TNX_FUNCTION(Sin, PlainOp) TNX_FUNCTION(Cos, PlainOp)
TNX_FUNCTION(FixedSin, PlainOp) TNX_FUNCTION(FixedCos, PlainOp)
#define TNX_FUNCTION_OF_1(name, Bases, ...) TNX_FUNCTION(name, Bases)
#define TNX_FUNCTION_OF_2(name, Bases, ...) TNX_FUNCTION(name, Bases)
#include <tnx/detail/generated/FieldFunctions.inc>
// clang-format on

/// Rounds to `T`, a per-tick value too.
template <class T> struct CastOp : PlainOp {
    template <class From> TNX_INLINE static constexpr T Apply(const From& from) {
        const auto value = Settled(Beside<T>(from));
        using Value = Bare<decltype(value)>;
        if constexpr (Same<Value, T>) {
            return value;
        } else if constexpr (Integer<Value>) {
            return T::FromInt(value);
        } else {
            return T::Convert(value);
        }
    }
    template <class From> static constexpr Traced<T> Apply(const Traced<From>& from) {
        return from;
    }
    template <class From, Tick Kind>
    static constexpr Traced<T> Apply(const Ticked<Traced<From>, Kind>& from) {
        return from.Stored();
    }
};

/// The arms have one type, unless one is per-tick.
struct ChooseOp : CarryingOp {
    template <class Condition, class A, class B>
    TNX_INLINE static constexpr auto Apply(const Condition& condition, const A& yes, const B& no) {
        if constexpr (Ticking<A> || Ticking<B>) {
            return tick::Either(Holds(condition), yes, no);
        } else {
            return Pick(Holds(condition), yes, no);
        }
    }
};

struct AngleAtan2Op : PlainOp {
    TNX_APPLY((const auto& y, const auto& x), Angle::Atan2(y, x))
    template <class Y, class X>
    static constexpr Traced<Angle> Apply(const Traced<Y>& y, const Traced<X>& x) {
        return EmitOn<Angle, Y>(TNX_OPCODE_ANGLE_ATAN2, y, x);
    }
};

template <class U> struct SinCosOp : PlainOp {
    template <class T> TNX_INLINE static Several<U, 2> Apply(const T& phase) {
        if constexpr (Same<T, Angle>) {
            const CosSin<U> both = phase.template SinCos<U>();
            return {both.Sin, both.Cos};
        } else {
            const auto both = SinCos(phase);
            return {both.Sin, both.Cos};
        }
    }
    template <class T> static constexpr Several<Traced<U>, 2> Apply(const Traced<T>& phase) {
        using Unit = UnitOf<U>;
        const auto both =
            EmitSeveral<Unit, 2>(Same<T, Angle> ? TNX_OPCODE_ANGLE_SIN_COS : TNX_OPCODE_SIN_COS,
                                 Traced<PhaseOf<Unit, T>>(phase));
        return {both.At[0], both.At[1]};
    }
};

/// `position + velocity * dt`, and the velocity damped by `k` a second, or else scaled by it.
template <bool IsPerSecond> struct AdvanceOp : PlainOp {
    template <class T>
    TNX_INLINE static Several<T, 2> Apply(T position, T velocity, T k, const SimStep& dt) {
        if constexpr (IsPerSecond) {
            return {position + velocity * dt, velocity - velocity * k * dt};
        } else {
            return {position + velocity * dt, velocity * k};
        }
    }
    template <class T>
    static constexpr Several<Traced<T>, 2> Apply(Traced<T> position, Traced<T> velocity,
                                                 Traced<T> k, TracedStep /*dt*/) {
        return EmitSeveral<T, 2>(IsPerSecond ? TNX_OPCODE_ADVANCE : TNX_OPCODE_ADVANCE_SCALED,
                                 position, velocity, k);
    }
};

template <class T> TNX_INLINE Several<T, 3> Components(Vec3<T> v) { return {v.X, v.Y, v.Z}; }

/// Unlike a constraint, clang tests this before it looks into the result's type.
template <class... Ts> using IfNumbers = std::enable_if_t<(IsNumber<Ts> && ...), int>;

// The vectors of these arrive as their components.
#define TNX_ONE_VECTOR(Of) Of x, Of y, Of z
#define TNX_TWO_VECTORS(First, Second) TNX_ONE_VECTOR(First), Second p, Second q, Second r

struct LengthOp : PlainOp {
    template <class T, IfNumbers<T> = 0> TNX_APPLY((TNX_ONE_VECTOR(T)), Length(Vec3<T>(x, y, z)))
    template <class T> static constexpr Traced<T> Apply(TNX_ONE_VECTOR(Traced<T>)) {
        return Emit<T>(TNX_OPCODE_LENGTH, x, y, z);
    }
};

struct DistanceOp : PlainOp {
    template <class T, class U, IfNumbers<T, U> = 0>
    TNX_APPLY((TNX_TWO_VECTORS(T, U)), Distance(Vec3<T>(x, y, z), Vec3<U>(p, q, r)))
    template <class T, class U>
    static constexpr Traced<T> Apply(TNX_TWO_VECTORS(Traced<T>, Traced<U>)) {
        return EmitOn<T>(TNX_OPCODE_DISTANCE, x, y, z, p, q, r);
    }
};

struct DotOp : PlainOp {
    template <class T, class U, IfNumbers<T, U> = 0>
    TNX_APPLY((TNX_TWO_VECTORS(T, U)), Dot(Vec3<T>(x, y, z), Vec3<U>(p, q, r)))
    template <class T, class U> static constexpr auto Apply(TNX_TWO_VECTORS(Traced<T>, Traced<U>)) {
        const bool byUnit = UnitNumber<T> || UnitNumber<U>;
        return Emit<decltype(T() * U())>(byUnit ? TNX_OPCODE_DOT_UNIT : TNX_OPCODE_DOT, x, y, z, p,
                                         q, r);
    }
};

struct CrossOp : PlainOp {
    template <class T, class U, IfNumbers<T, U> = 0>
    TNX_APPLY((TNX_TWO_VECTORS(T, U)), Components(Cross(Vec3<T>(x, y, z), Vec3<U>(p, q, r))))
    template <class T, class U> static constexpr auto Apply(TNX_TWO_VECTORS(Traced<T>, Traced<U>)) {
        return EmitSeveral<T, 3>(ByType<U>(TNX_OPCODE_CROSS, TNX_OPCODE_CROSS_UNIT), x, y, z, p, q,
                                 r);
    }
};

/// The zero vector stays zero.
struct NormalizeOp : PlainOp {
    template <class T, IfNumbers<T> = 0>
    TNX_APPLY((TNX_ONE_VECTOR(T)),
              Components(Normalize(Vec3<T>(x, y, z)).value_or(Vec3<UnitOf<T>>())))
    template <class T> static constexpr auto Apply(TNX_ONE_VECTOR(Traced<T>)) {
        return EmitSeveral<UnitOf<T>, 3>(TNX_OPCODE_NORMALIZE, x, y, z);
    }
};

struct RotateOp : PlainOp {
    template <class T, class U, IfNumbers<T, U> = 0>
    TNX_APPLY((TNX_TWO_VECTORS(T, U), U w),
              Components(Rotate(QuatImpl<U>(p, q, r, w), Vec3<T>(x, y, z))))
    template <class T, class U>
    static constexpr auto Apply(TNX_TWO_VECTORS(Traced<T>, Traced<U>), Traced<U> w) {
        return EmitSeveral<T, 3>(TNX_OPCODE_ROTATE, x, y, z, p, q, r, w);
    }
};

#undef TNX_ONE_VECTOR
#undef TNX_TWO_VECTORS
#undef TNX_APPLY
#undef TNX_OPERATION
#undef TNX_OPERATOR
#undef TNX_FUNCTION

} // namespace tnx::detail
