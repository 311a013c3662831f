// The operations of field expressions. `Apply` defines each by the plain operator or function, and
// runs on traced values too. Where the plain form is no free function, a second `Apply` names the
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
struct GuardedPlainOp : PlainOp, Guarded {};
struct GuardedCarryingOp : CarryingOp, Guarded {};
/// Its operands are flags or indices.
struct BitOp : PlainOp, Harmless {};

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
TNX_OPERATOR(NotEqual, PlainOp, !TruthOf(a == b))
TNX_OPERATOR(And, BitOp, a & b)
TNX_OPERATOR(Or, BitOp, a | b)
TNX_OPERATOR(Xor, BitOp, a ^ b)
TNX_OPERATOR(ShiftLeft, BitOp, a << b)
TNX_OPERATOR(ShiftRight, BitOp, a >> b)
TNX_OPERATION(Complement, BitOp, (const auto& a), ~a)
TNX_OPERATION(Not, PlainOp, (const auto& a), !a)

TNX_FUNCTION(Clamp, CarryingOp) TNX_FUNCTION(Lerp, CarryingOp) TNX_FUNCTION(Atan, PlainOp)
TNX_FUNCTION(Sin, PlainOp) TNX_FUNCTION(Cos, PlainOp)
TNX_FUNCTION(FixedSin, PlainOp) TNX_FUNCTION(FixedCos, PlainOp)
TNX_FUNCTION(Dot, CarryingOp) TNX_FUNCTION(Cross, CarryingOp) TNX_FUNCTION(Length, CarryingOp)
TNX_FUNCTION(LengthSquared, PlainOp) TNX_FUNCTION(Distance, PlainOp) TNX_FUNCTION(AngleBetween, PlainOp)
TNX_FUNCTION(ProjectOnto, CarryingOp) TNX_FUNCTION(SlideAlong, CarryingOp) TNX_FUNCTION(Reflect, CarryingOp)
TNX_FUNCTION(Perpendicular, CarryingOp) TNX_FUNCTION(Rotate, CarryingOp) TNX_FUNCTION(Conjugate, PlainOp)
TNX_FUNCTION(Integrate, GuardedPlainOp)
#define TNX_FUNCTION_OF_1(name, Bases, ...) TNX_FUNCTION(name, Bases)
#define TNX_FUNCTION_OF_2(name, Bases, ...) TNX_FUNCTION(name, Bases)
#include <tnx/detail/generated/FieldFunctions.inc>
// clang-format on

template <class T> concept IsTraced = requires(T value) { value.Program; };

/// The `V` with these parts, plain or traced.
template <class V, class... Parts> TNX_INLINE constexpr auto Grouped(const Parts&... parts) {
    if constexpr ((IsTraced<Parts> && ...)) {
        return TracedGroup<V>(Several<Traced<PartOf<V>>, SizeOf<V>>{parts...});
    } else {
        return V{parts...};
    }
}

/// Rounds to `T`, a per-tick value too.
template <class T> struct CastOp : PlainOp {
    template <class From> TNX_INLINE static constexpr auto Apply(const From& from) {
        if constexpr (IsStep<From>) {
            return Apply(Beside<T>(from));
        } else if constexpr (Group<T> && Unstored<From>) {
            // A direction's rate becomes a vector's before the share is taken.
            return Through<TickOf<From>>(from,
                                         [](const auto& v) TNX_INLINE_LAMBDA { return Apply(v); })
                .Stored();
        } else if constexpr (Group<T>) {
            const auto value = Settled(from);
            return WithIndices<SizeOf<T>>([&]<size_t... I>() TNX_INLINE_LAMBDA {
                return Grouped<T>(CastOp<PartOf<T>>::Apply(Part<I>(value))...);
            });
        } else {
            return OfOne(Settled(from));
        }
    }

private:
    template <class From> TNX_INLINE static constexpr auto OfOne(const From& value) {
        if constexpr (IsTraced<From>) {
            return Converted<T>(value);
        } else if constexpr (std::is_base_of_v<T, From>) {
            return T(value);
        } else if constexpr (AnyInt<T>) {
            return Fitted<T>(Exactly<T>(value));
        } else if constexpr (IntOperand<From>) {
            return T::FromInt(Exactly<Int32>(value));
        } else {
            return T::Convert(value);
        }
    }
};

/// Makes a vector or a quaternion of its components.
template <class V> struct GroupOp : PlainOp {
    template <class... Parts>
        requires(!Unstored<Parts> && ...)
    TNX_INLINE static constexpr auto Apply(const Parts&... parts) {
        return Grouped<V>(CastOp<PartOf<V>>::Apply(parts)...);
    }
};

/// A scalar's whole part, or the nearest whole number.
template <bool ToNearest> struct ToIntOp : PlainOp {
    template <class T>
        requires(!UnitNumber<T>)
    TNX_INLINE static Int32 Apply(const Number<T>& a) {
        return {ToNearest ? a.RoundToInt() : a.ToInt()};
    }
    template <class T> static constexpr Traced<Int32> Apply(const Traced<T>& a) {
        return Emit<Int32>(ToNearest ? TNX_OPCODE_ROUND_TO_INT : TNX_OPCODE_TO_INT, a);
    }
};

/// A bad index gives zero, and counts once for each field.
struct GatherOp : BitOp, Guarded {
    template <class V, AnyInt Index>
    TNX_INLINE static auto Apply(const Table<V>& table, Index index) {
        const uint32_t at = LowBits(index);
        const bool isGood = at < table.Length && at <= INT32_MAX;
        if (!isGood) [[unlikely]] {
            tnx_on_field_error(TNX_ERROR_BAD_INDEX);
            tnx_on_saturation(SizeOf<V>);
        }
        return WithIndices<SizeOf<V>>([&]<size_t... I>() TNX_INLINE_LAMBDA {
            return ValueFor<V>{isGood ? table.Data[I][at] : PartOf<V>()...};
        });
    }
    template <class V, class Index>
    static constexpr auto Apply(TracedTable<V> table, const Traced<Index>& index) {
        const auto part = [&](size_t i) {
            const Traced<Int32> number(nullptr, table.First + static_cast<int>(i));
            return Emit<ValueFor<PartOf<V>>>(TNX_OPCODE_GATHER, index, number);
        };
        if constexpr (Group<V>) {
            return Mapped<V>(part);
        } else {
            return part(0);
        }
    }
};

/// The arms have one type, unless one is per-tick.
struct ChooseOp : CarryingOp, Harmless {
    template <class Condition, class A, class B>
    TNX_INLINE static constexpr auto Apply(const Condition& condition, const A& yes, const B& no) {
        if constexpr (Ticking<A> || Ticking<B>) {
            return tick::Either(Holds(condition), yes, no);
        } else if constexpr (Group<A> && !IsTraced<Condition>) {
            return PickParts(Holds(condition), yes, no);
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

struct TurnTowardOp : PlainOp {
    TNX_INLINE static Angle Apply(Angle a, Angle target, const Angle& limit) {
        return a.TurnToward(target, limit);
    }
    TNX_INLINE static Angle Apply(Angle a, Angle target, const PerTick<Spin>& limit) {
        return a.TurnToward(target, limit);
    }
    static constexpr Traced<Angle> Apply(Traced<Angle> a, Traced<Angle> target,
                                         const Traced<Angle>& limit) {
        return Emit<Angle>(TNX_OPCODE_TURN_TOWARD, a, target, limit);
    }
    static constexpr Traced<Angle> Apply(Traced<Angle> a, Traced<Angle> target,
                                         const TracedTurn& limit) {
        return Emit<Angle>(TNX_OPCODE_TURN_TOWARD_STEP, a, target, limit.Rate.At[0],
                           limit.Rate.At[1]);
    }
};

template <bool InDegrees> struct SpinOp : PlainOp {
    template <class T> TNX_INLINE static Spin Apply(const Number<T>& rate) {
        return InDegrees ? Spin::FromDegrees(rate) : Spin::FromRadians(rate);
    }
    template <IsNumber T> static constexpr TracedSpin Apply(const Traced<T>& rate) {
        return {EmitSeveral<Int32, 2>(InDegrees ? TNX_OPCODE_SPIN_FROM_DEGREES
                                                : TNX_OPCODE_SPIN_FROM_RADIANS,
                                      Traced<ScalarOf<T>>(rate))};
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
    template <class T> static constexpr TracedGroup<Several<U, 2>> Apply(const Traced<T>& phase) {
        using Unit = UnitOf<U>;
        return EmitSeveral<Unit, 2>(Same<T, Angle> ? TNX_OPCODE_ANGLE_SIN_COS : TNX_OPCODE_SIN_COS,
                                    Traced<PhaseOf<Unit, T>>(phase));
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
    static constexpr TracedGroup<Several<T, 2>> Apply(Traced<T> position, Traced<T> velocity,
                                                      Traced<T> k, TracedStep /*dt*/) {
        return EmitSeveral<T, 2>(IsPerSecond ? TNX_OPCODE_ADVANCE : TNX_OPCODE_ADVANCE_SCALED,
                                 position, velocity, k);
    }
};

/// Only a value that is not to be stored keeps its rate.
struct ClampLengthOp : GuardedCarryingOp {
    template <class A, class B>
        requires Unstored<A> || Unstored<B>
    TNX_APPLY((const A& a, const B& limit), ClampLength(a, limit))
    template <class A, class B>
        requires(!Unstored<A> && !Unstored<B>)
    TNX_APPLY((const A& a, const B& limit), ClampLength(Settled(a), Settled(limit)))
};

/// All zeros stay.
struct NormalizeOp : GuardedCarryingOp {
    template <class U> TNX_INLINE static QuatImpl<U> Apply(const QuatImpl<U>& q) {
        return Normalize(q).value_or(q);
    }
    template <class V> TNX_APPLY((const PerTick<V>& a), DirectionOf(a.Rate()))
    template <class A>
        requires(!Unstored<A>)
    TNX_APPLY((const A& a), DirectionOf(Settled(a)))
};

/// A per-tick amount is a scalar.
template <class T> concept Amount = !Unstored<T> || IsStep<T> || !UnitValue<QuantityOf<T>>;
struct NlerpOp : GuardedPlainOp {
    TNX_APPLY((const auto& a, const auto& b, const Amount auto& t), Nlerp(a, b, t))
};
struct SlerpOp : GuardedPlainOp {
    TNX_APPLY((const auto& a, const auto& b, const Amount auto& t), Slerp(a, b, t))
};

// These take no per-tick turn, which a quaternion would round.
template <class U> struct FromAxisAngleOp : GuardedPlainOp {
    template <class T, Same<Angle> A>
    TNX_APPLY((const Vec3<T>& axis, A angle), QuatImpl<U>::FromAxisAngle(axis, angle))
    template <class T>
    static constexpr TracedQuat<U> Apply(const TracedGroup<Vec3<T>>& axis, Traced<Angle> angle) {
        return EmitSeveral<U, 4>(TNX_OPCODE_FROM_AXIS_ANGLE, axis.At[0], axis.At[1], axis.At[2],
                                 angle);
    }
};
template <class U> struct FromEulerOp : PlainOp {
    template <Same<Angle> A> TNX_APPLY((A x, A y, A z), QuatImpl<U>::FromEuler(x, y, z))
    static constexpr TracedQuat<U> Apply(Traced<Angle> x, Traced<Angle> y, Traced<Angle> z) {
        return EmitSeveral<U, 4>(TNX_OPCODE_FROM_EULER, x, y, z);
    }
};

#undef TNX_APPLY
#undef TNX_OPERATION
#undef TNX_OPERATOR
#undef TNX_FUNCTION

} // namespace tnx::detail
