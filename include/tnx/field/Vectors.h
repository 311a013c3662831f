// The functions of vectors and rotations, on fields. Include <tnx/FieldProxy.h>.
#pragma once

#include <tnx/field/Local.h>

namespace tnx {

#define TNX_OF_ONE(name)                                                                           \
    template <detail::Field A> TNX_INLINE auto name(A&& a) {                                       \
        return detail::Build<detail::name##Op>(TNX_FORWARD(a));                                    \
    }
#define TNX_OF_TWO(name)                                                                           \
    TNX_TWO_OPERANDS(detail::field) name(A&& a, B&& b) {                                           \
        return detail::Build<detail::name##Op>(TNX_FORWARD(a), TNX_FORWARD(b));                    \
    }
#define TNX_BLEND(name)                                                                            \
    template <class A, class B, class C>                                                           \
        requires detail::field::Takes<A, B, C>                                                     \
    TNX_INLINE auto TNX_CALL_WITH_THREE(name, detail::Build<detail::name##Op>, A&& a, B&& b,       \
                                        C&& c) TNX_TWO_OPERANDS(detail::field)                     \
        TNX_CALL_WITH_THREE(name, detail::Build<detail::name##Op>, A&& a, B&& b,                   \
                            detail::field::Literal<A> c)

// These mean what they do for single values, and any operand but one may be such a value. Normalize
// gives no optional: all zeros stay, and do not count.
// clang-format off
TNX_OF_ONE(Length) TNX_OF_ONE(LengthSquared) TNX_OF_ONE(Normalize) TNX_OF_ONE(Perpendicular)
TNX_OF_ONE(Conjugate)
TNX_OF_TWO(Dot) TNX_OF_TWO(Cross) TNX_OF_TWO(Distance) TNX_OF_TWO(AngleBetween) TNX_OF_TWO(ProjectOnto)
TNX_OF_TWO(SlideAlong) TNX_OF_TWO(Reflect) TNX_OF_TWO(Rotate) TNX_OF_TWO(ClampLength)
TNX_BLEND(Nlerp) TNX_BLEND(Slerp)
// clang-format on
#undef TNX_OF_ONE
#undef TNX_OF_TWO
#undef TNX_BLEND

                template <detail::Field A>
                TNX_INLINE auto ClampLength(A&& a, detail::field::Literal<A> limit) {
    return detail::Build<detail::ClampLengthOp>(TNX_FORWARD(a), limit);
}
TNX_TWO_OPERANDS(detail::field) Integrate(A&& a, B&& b, SimStep dt) {
    return detail::Build<detail::IntegrateOp>(TNX_FORWARD(a), TNX_FORWARD(b), dt);
}

namespace detail {

template <class... Terms> TNX_INLINE auto Assembled(Terms&&... terms) {
    using Common = typename CommonFor<QuantityOf<ValueOf<Terms>>...>::Type;
    using T = std::conditional_t<IntOperand<Common>, SimFloat, Common>;
    constexpr bool areNumbers = IsNumber<T> && (Becomes<QuantityOf<ValueOf<Terms>>, T> && ...);
    static_assert(areNumbers, "the components of a vector are numbers of one type");
    if constexpr (areNumbers) {
        return Build<GroupOp<std::conditional_t<sizeof...(Terms) == 2, Vec2<T>, Vec3<T>>>>(
            TNX_FORWARD(terms)...);
    } else {
        return FieldExpression(Refused<(TreeType<Terms>::Has.Widths | ...)>());
    }
}

} // namespace detail

/// The vector with these two or three components, of which at least one is a field expression.
TNX_DEFINE_BINARY(detail::field, VectorOf, Literal, Literal, detail::Assembled)
TNX_DEFINE_TERNARY(detail::field, VectorOf, detail::Assembled)

/// What `SimQuat::FromAxisAngle` calls for fields.
template <class U, class A, class B>
    requires detail::field::Takes<A, B>
TNX_INLINE auto QuatAboutFields(std::type_identity<U> /*type*/, A&& axis, B&& angle) {
    return detail::Build<detail::FromAxisAngleOp<U>>(TNX_FORWARD(axis), TNX_FORWARD(angle));
}
/// What `SimQuat::FromEuler` calls for fields.
template <class U, class... As>
    requires detail::field::Takes<As...>
TNX_INLINE auto QuatOfFields(std::type_identity<U> /*type*/, As&&... angles) {
    return detail::Build<detail::FromEulerOp<U>>(TNX_FORWARD(angles)...);
}

/// `out = Cross(a, b)`.
template <class T, class A, class B, FieldWidth W>
void Cross(const FieldVec3<T, W>& out, const FieldVec3<A, W>& a,
           const FieldVec3<B, W>& b TNX_AND_PLACE) {
    TNX_SCOPE(Statement, place);
    out = Cross(a, b);
}
/// `out = Normalize(v)`.
template <class U, class T, FieldWidth W>
void Normalize(const FieldVec3<U, W>& out, const FieldVec3<T, W>& v) {
    out = Normalize(v);
}
/// `out = Rotate(rotation, v)`.
template <class T, class V, FieldWidth W, class Rotation = QuatImpl<detail::UnitOf<T>>>
void Rotate(const FieldVec3<T, W>& out, const Rotation& rotation,
            const FieldVec3<V, W>& v TNX_AND_PLACE) {
    TNX_SCOPE(Statement, place);
    out = Rotate(rotation, v);
}

} // namespace tnx
