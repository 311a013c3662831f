// FieldProxy. Include <tnx/FieldProxy.h>.
#pragma once

#include <tnx/detail/FieldStore.h>
#include <tnx/field/Expression.h>

namespace tnx {

template <class T, FieldWidth W> struct FieldVec3;

namespace detail {

/// `std::swap`, containers and the assignment of a struct all assign a `const` or an expiring view
/// to a mutable one, and mean to rebind it. Copying elements there would overwrite entities.
template <class From> consteval bool MeansElements() {
    constexpr bool isRebinding =
        std::is_const_v<std::remove_reference_t<From>> == std::is_lvalue_reference_v<From>;
    static_assert(
        !isRebinding,
        "this would overwrite entities, since a view cannot be swapped or rebound: make a "
        "new view, or to copy elements declare the target const or write a = +b");
    return !isRebinding;
}

} // namespace detail

/// A view of one field over one entity or a run of them, which reads like a number.
///
/// `T` is SimFloat, SimUnit, Fixed32, FixedUnit or Angle, and may be const. Every width gives the
/// same bits and the same saturation count. Copying a proxy copies the view; assigning to one
/// copies elements. A statement whose fields are null, differ in length or mask, or overlap in part
/// writes nothing, counts once and leaves an error for TakeFieldError.
template <class T, FieldWidth W> class FieldProxy {
    using Element = std::remove_const_t<T>;
    using Literal = detail::FieldLiteral<Element>;
    using Multiplier = detail::FieldLiteral<typename detail::ScalarFor<Element>::Type, true>;
    using Divisor = detail::FieldLiteral<Element, true>;
    static_assert((detail::PlainNumber<Element> && sizeof(T) == 4) ||
                      detail::Same<Element, Angle> || detail::Same<Element, detail::Truth>,
                  "a field holds SimFloat, SimUnit, Fixed32, FixedUnit or Angle");

public:
    /// One entity.
    explicit FieldProxy(T* element)
        requires(W == FieldWidth::Scalar)
        : m_Data(element), m_Span{1, {}} {}
    /// `n` entities.
    FieldProxy(T* first, size_t n)
        requires(W == FieldWidth::Wide)
        : m_Data(first), m_Span{n, {}} {}
    /// Those of `n` entities for which `(mask.flags[i] & mask.active) != 0`. The others never
    /// change and never count, in intermediate values either.
    FieldProxy(T* first, size_t n, TnxMask mask)
        requires(W == FieldWidth::WideMask)
        : m_Data(first), m_Span{n, mask} {}
    /// For the library's own headers.
    FieldProxy(T* first, detail::Run span) : m_Data(first), m_Span(span) {}
    /// A read-only view of the same entities.
    template <class Mutable>
        requires std::is_const_v<T> && detail::Same<Mutable, Element>
    FieldProxy(const FieldProxy<Mutable, W>& field)
        : m_Data(field.Data()), m_Span(field.Tree().Span) {}
    FieldProxy(const FieldProxy&) = default;
    ~FieldProxy() = default;

    template <
        class U,
        class = remedy::a_view_would_outlive_this_Local_so_name_the_Local_or_return_it_as_a_Local>
    FieldProxy(const Local<U, W>&&)
        TNX_DELETE("this view would outlive its Local: name the Local, or return it as a Local");

    // Like a pointer's target, the elements can be written through a const proxy.
    // NOLINTBEGIN(misc-unconventional-assign-operator, bugprone-unhandled-self-assignment)
    TNX_INLINE const FieldProxy& operator=(const FieldProxy& other) const& {
        return Store(other.Tree());
    }
    template <class A>
        requires detail::Same<detail::Bare<A>, FieldProxy>
    TNX_INLINE const FieldProxy& operator=(A&& other) & {
        return detail::MeansElements<A>() ? Store(other.Tree()) : *this;
    }
    template <detail::Term A> TNX_INLINE const FieldProxy& operator=(A&& value) const& {
        return Store(detail::TreeOf(TNX_FORWARD(value)));
    }
    TNX_INLINE const FieldProxy& operator=(Literal value) const& {
        return Store(detail::TreeOf(value));
    }
    // NOLINTEND(misc-unconventional-assign-operator, bugprone-unhandled-self-assignment)

#define TNX_COMPOUND(assign, op, Constant)                                                         \
    template <detail::Term A> TNX_INLINE const FieldProxy& operator assign(A && value) const {     \
        return *this = *this op TNX_FORWARD(value);                                                \
    }                                                                                              \
    TNX_INLINE const FieldProxy& operator assign(Constant value) const {                           \
        return *this assign value.Value;                                                           \
    }
    TNX_COMPOUND(+=, +, Literal)
    TNX_COMPOUND(-=, -, Literal)
    TNX_COMPOUND(*=, *, Multiplier)
    TNX_COMPOUND(/=, /, Divisor)
    TNX_COMPOUND(%=, %, Literal)
#undef TNX_COMPOUND
    const FieldProxy& operator++() const { return *this += 1; }
    const FieldProxy& operator--() const { return *this -= 1; }
    void operator++(int) const { ++*this; }
    void operator--(int) const { --*this; }

    /// At Scalar width, the value.
    [[nodiscard]] TNX_INLINE Element Value() const {
        static_assert(W == FieldWidth::Scalar,
                      "only one entity has a Value: use FieldWidth::Scalar, or Data()[i]");
        return W == FieldWidth::Scalar ? detail::ValueOfOne(Tree()) : Element();
    }
    TNX_INLINE operator Element() const
        requires(W == FieldWidth::Scalar)
    {
        return Value();
    }
    template <class = remedy::for_the_elements_use_Data_or_at_Scalar_width_Value>
    void Raw() const TNX_DELETE("for the elements use Data(), or at Scalar width Value()");

    /// The first element.
    [[nodiscard]] T* Data() const { return m_Data; }
    /// How many entities it spans, active or not.
    [[nodiscard]] size_t Size() const { return m_Span.Count; }
    /// For the library's own headers.
    [[nodiscard]] TNX_INLINE detail::Leaf<Element, W> Tree() const { return {m_Data, m_Span}; }

protected:
    void Fail() { m_Span.Count = detail::FailedRun; }

private:
    friend FieldVec3<T, W>;

    template <class Source> TNX_INLINE const FieldProxy& Store(const Source& source) const {
        static_assert(!std::is_const_v<T>, "this field is read-only");
        detail::Store(detail::Outputs<Element, W, 1>{{Tree()}}, source);
        return *this;
    }

    /// A Local that ends moves the components of a FieldVec3, also of a const one.
    mutable T* m_Data;
    detail::Run m_Span;
};

/// The first error that a field statement has met on this thread since the last call, or TNX_OK.
/// tnx_status_message names the cause.
[[nodiscard]] inline TnxStatus TakeFieldError() { return tnx_field_error_take(); }

} // namespace tnx
