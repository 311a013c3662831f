// What every view can do beside the operators, and how an engine's own type becomes one. Include
// <tnx/FieldProxy.h>.
#pragma once

#include <tnx/detail/FieldStore.h>
#include <tnx/field/Expression.h>

namespace tnx {

template <class Self> struct FieldOperand;

namespace detail {

// clang tries FieldOperand's assignments while `Self` is still incomplete. These two then ask
// nothing of it.
template <class A, class Self> concept AssignedTo = !Same<Bare<A>, FieldOperand<Self>> && Term<A>;
template <class Self> class LateLiteral {
public:
    template <class F>
        requires std::is_floating_point_v<F> && IsNumber<LiteralFor<ValueOf<Self>>>
    consteval LateLiteral TNX_LITERAL_ONLY(literal)
        : m_Bits(__builtin_bit_cast(uint32_t,
                                    LiteralFor<ValueOf<Self>>::RawLiteral(KnownFloat(literal)))) {}
    [[nodiscard]] TNX_INLINE auto Read() const {
        return BitCast<LiteralFor<ValueOf<Self>>>(m_Bits);
    }

private:
    uint32_t m_Bits;
};

/// `std::swap`, containers and the assignment of a struct all assign a `const` or an expiring view
/// to a mutable one, and mean to rebind it. Copying elements there would overwrite entities.
template <class From> consteval bool MeansElements() {
    constexpr bool isRebinding =
        std::is_const_v<std::remove_reference_t<From>> == std::is_lvalue_reference_v<From>;
    static_assert(!isRebinding,
                  "this would overwrite entities, since a view cannot be swapped or rebound: call "
                  "Bind, or to copy elements declare the target const or write a = +b");
    return !isRebinding;
}

// The assignments of the view `Self`, or of its base. Like a pointer's target, the elements can be
// written through a const view. They are not inherited, which gcc would find ambiguous.
#define TNX_ASSIGNMENTS(Self)                                                                      \
    TNX_IF_AUDITED(TNX_ASSIGNS_AUDITED(Self, const&))                                              \
    template <detail::AssignedTo<Self> A>                                                          \
    TNX_IF_AUDITED(requires(!audit::IsExpression<A>))                                              \
    TNX_INLINE const Self& operator=(A&& value) const& {                                           \
        detail::Store(this->Targets(), detail::TreeOf(TNX_FORWARD(value)));                        \
        return static_cast<const Self&>(*this);                                                    \
    }                                                                                              \
    template <class A>                                                                             \
        requires detail::Same<detail::Bare<A>, Self>                                               \
    TNX_INLINE const Self& operator=(A&& other)& {                                                 \
        return detail::MeansElements<A>() ? std::as_const(*this) = other : other;                  \
    }
// The same with a literal's, and the one that a copy would otherwise take, to rebind it.
#define TNX_ASSIGNS_ELEMENTS(Self)                                                                 \
    TNX_ASSIGNMENTS(Self)                                                                          \
    template <class Own = Self>                                                                    \
    TNX_INLINE const Self& operator=(detail::field::Literal<Own> value) const& {                   \
        return *this = value.Value;                                                                \
    }                                                                                              \
    TNX_INLINE const Self& operator=(const Self& other) const& {                                   \
        detail::Store(this->Targets(), other.Tree());                                              \
        return *this;                                                                              \
    }

/// The compound assignments and the members of the view `Self`, which has `Tree()` and `Targets()`.
template <class Self> class Assignable : public View {
public:
#ifdef TNX_AUDIT
#define TNX_COMPOUND TNX_AUDITED_COMPOUND
#define TNX_WITH_LITERAL TNX_AUDITED_WITH_LITERAL
#else
#define TNX_COMPOUND(assign, op)                                                                   \
    template <Term A> TNX_INLINE const Self& operator assign(A && value) const {                   \
        Store(This().Targets(), (This() op TNX_FORWARD(value)).Root);                              \
        return This();                                                                             \
    }
#define TNX_WITH_LITERAL(assign, op, Constant)                                                     \
    TNX_COMPOUND(assign, op)                                                                       \
    template <class S = Self>                                                                      \
    TNX_INLINE const Self& operator assign(field::Constant<S> value) const {                       \
        Store(This().Targets(), (This() op value.Value).Root);                                     \
        return This();                                                                             \
    }
#endif
    TNX_WITH_LITERAL(+=, +, Literal)
    TNX_WITH_LITERAL(-=, -, Literal)
    TNX_WITH_LITERAL(*=, *, Multiplier)
    TNX_WITH_LITERAL(/=, /, Divisor)
    TNX_WITH_LITERAL(%=, %, Literal)
    TNX_COMPOUND(&=, &)
    TNX_COMPOUND(|=, |)
    TNX_COMPOUND(^=, ^)
    TNX_COMPOUND(<<=, <<)
    TNX_COMPOUND(>>=, >>)
#undef TNX_WITH_LITERAL
#undef TNX_COMPOUND
    const Self& operator++() const { return This() += 1; }
    const Self& operator--() const { return This() -= 1; }
    void operator++(int) const { ++*this; }
    void operator--(int) const { --*this; }

    TNX_FIELD_MEMBERS(const, This())

private:
    [[nodiscard]] TNX_INLINE const Self& This() const { return static_cast<const Self&>(*this); }
};

} // namespace detail

/// The base that makes an engine's own type an operand and a target of field statements. `Self`
/// has `AsField() const`, which gives a FieldProxy, a FieldVec2, a FieldVec3 or a FieldQuat, and it
/// says `using FieldOperand::operator=;`.
template <class Self> struct FieldOperand : detail::Assignable<Self> {
    TNX_ASSIGNMENTS(Self) // NOLINT(misc-unconventional-assign-operator)
    // NOLINTNEXTLINE(misc-unconventional-assign-operator)
    TNX_INLINE const Self& operator=(detail::LateLiteral<Self> value) const& {
        return *this = value.Read();
    }

    /// For the library's own headers.
    [[nodiscard]] TNX_INLINE auto Tree() const {
        return static_cast<const Self&>(*this).AsField().Tree();
    }
    [[nodiscard]] TNX_INLINE auto Targets() const {
        return static_cast<const Self&>(*this).AsField().Targets();
    }
};

} // namespace tnx
