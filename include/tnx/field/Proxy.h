// FieldProxy. Include <tnx/FieldProxy.h>.
#pragma once

#include <tnx/field/Operand.h>

namespace tnx {
namespace remedy {
struct flags_to_mark_are_mutable_int32_t_or_uint32_t;
} // namespace remedy

namespace detail {

template <class T> concept FlagWord = Same<T, uint32_t> || Same<T, int32_t>;
template <class C>
concept Container = requires(C& container) {
    *container.data();
    container.size();
};
template <class C> using ElementIn = std::remove_pointer_t<decltype(std::declval<C&>().data())>;
template <class B> concept FlagBits = Integer<B> || std::is_enum_v<B>;

} // namespace detail

/// The mask that chooses the entities with any of the `active` bits, in flags that are signed or
/// not.
template <detail::FlagWord Flags, detail::FlagBits Bits>
TnxMask MaskOf(const Flags* flags, Bits active) {
    return {reinterpret_cast<const uint32_t*>(flags), static_cast<uint32_t>(active)};
}

/// A view of one field over one entity or a run of them, which reads like a number.
///
/// `T` is SimFloat, SimUnit, Fixed32, FixedUnit, Angle, int32_t or uint32_t, and may be const.
/// Every width gives the same bits and the same saturation count. Copying a proxy copies the view;
/// assigning to one copies elements. A statement whose fields are unbound or null, differ in length
/// or mask, or overlap in part writes nothing, counts once and leaves an error for TakeFieldError.
template <class T, FieldWidth W> class FieldProxy : public detail::Assignable<FieldProxy<T, W>> {
    using Element = std::remove_const_t<T>;
    static_assert(
        (detail::PlainNumber<Element> && sizeof(T) == 4) || detail::Same<Element, Angle> ||
            detail::FlagWord<Element> || detail::Same<Element, detail::Truth>,
        "a field holds SimFloat, SimUnit, Fixed32, FixedUnit, Angle, int32_t or uint32_t: "
        "group them in a FieldVec2, FieldVec3 or FieldQuat, and keep a Spin as degrees");

public:
    /// A proxy without a field, for a component's member. Bind gives it one.
    FieldProxy() = default;
    /// One entity.
    explicit FieldProxy(T* element)
        requires(W == FieldWidth::Scalar)
        : m_Data(element), m_Span{1} {}
    /// `n` entities.
    FieldProxy(T* first, size_t n)
        requires(W == FieldWidth::Wide)
        : m_Data(first), m_Span{n} {}
    /// Those of `n` entities for which `(mask.flags[i] & mask.active) != 0` when a statement
    /// starts. The others never change and never count, in intermediate values either.
    FieldProxy(T* first, size_t n, TnxMask mask)
        requires(W == FieldWidth::WideMask)
        : m_Data(first), m_Span{n, mask.flags, mask.active} {}
    /// For the library's own headers.
    FieldProxy(detail::Run span, T* first, detail::Marks marks = {})
        : m_Data(first), m_Span(span), m_Marks(marks) {}
    /// A read-only view of the same entities.
    template <class Mutable>
        requires std::is_const_v<T> && detail::Same<Mutable, Element>
    FieldProxy(const FieldProxy<Mutable, W>& field) : m_Data(field.Data()), m_Span(field.Span()) {}
    FieldProxy(const FieldProxy&) = default;
    ~FieldProxy() = default;

    template <
        class U,
        class = remedy::a_view_would_outlive_this_Local_so_name_the_Local_or_return_it_as_a_Local>
    FieldProxy(const Local<U, W>&&)
        TNX_DELETE("this view would outlive its Local: name the Local, or return it as a Local");

    // NOLINTNEXTLINE(misc-unconventional-assign-operator, bugprone-unhandled-self-assignment)
    TNX_ASSIGNS_ELEMENTS(FieldProxy)

    /// Makes it the proxy that the constructor would make of these arguments. It then leaves no
    /// marks until MarkWrites is called again.
    TNX_INLINE void Bind(T* element)
        requires(W == FieldWidth::Scalar)
    {
        Bind(FieldProxy(element));
    }
    /// The same for a run.
    TNX_INLINE void Bind(T* first, size_t n)
        requires(W == FieldWidth::Wide)
    {
        Bind(FieldProxy(first, n));
    }
    /// The same for a masked run.
    TNX_INLINE void Bind(T* first, size_t n, TnxMask mask)
        requires(W == FieldWidth::WideMask)
    {
        Bind(FieldProxy(first, n, mask));
    }
    /// Makes it a copy of another view, such as `block(field)`, with that one's marks.
    TNX_INLINE void Bind(const FieldProxy& other) {
        m_Data = other.m_Data;
        m_Span = other.m_Span;
        m_Marks = other.m_Marks;
    }

    /// Moves it `n` entities on, with its mask and its marked flags. Its size stays.
    template <detail::Integer I> TNX_INLINE void Advance(I n) {
        const auto advance = [n](auto*& pointer) {
            pointer = pointer != nullptr ? pointer + n : nullptr;
        };
        advance(m_Data);
        advance(m_Span.Flags);
        advance(m_Span.Narrowed);
        advance(m_Marks.Flags);
    }

    /// From now on, each store ORs `bits` into the flags of the entities that it wrote. `flags` are
    /// those of its own entities, and may be its mask's. It must be bound first.
    template <detail::FlagWord Flags, detail::FlagBits Bits>
    TNX_INLINE void MarkWrites(Flags* flags, Bits bits) {
        int32_t* const arrays[] = {detail::RawArray(flags),
                                   detail::RawArray(const_cast<Element*>(m_Data))};
        const TnxMask mask = m_Span.Mask();
        const TnxMask* const masked = W == FieldWidth::WideMask ? &mask : nullptr;
        if (detail::Inspector(m_Span).Passes(Tree()) &&
            (detail::IsPlainlySound<1, 2>(arrays, m_Span.Count, masked) ||
             detail::Succeeded(tnx_field_check(arrays, 1, 2, m_Span.Count, masked)))) {
            m_Marks = {reinterpret_cast<uint32_t*>(flags), static_cast<uint32_t>(bits)};
        }
    }
    template <class Flags, class Bits,
              class = remedy::flags_to_mark_are_mutable_int32_t_or_uint32_t>
        requires(!detail::FlagWord<Flags>)
    void MarkWrites(Flags*, Bits) TNX_DELETE("flags to mark are mutable int32_t or uint32_t");

    /// At Scalar width, the value.
    [[nodiscard]] TNX_INLINE Element Value() const {
        static_assert(W == FieldWidth::Scalar,
                      "only one entity has a Value: use FieldWidth::Scalar, or Data()[i]");
        return W == FieldWidth::Scalar ? detail::Unwrapped(detail::ValueOfOne(Tree())) : Element();
    }
    /// The same. An integer needs a cast, or C++ would find its own operators too.
    TNX_INLINE explicit(detail::Integer<Element>) operator Element() const
        requires(W == FieldWidth::Scalar)
    {
        return Value();
    }
    template <class = remedy::for_the_elements_use_Data_or_at_Scalar_width_Value>
    void Raw() const TNX_DELETE("for the elements use Data(), or at Scalar width Value()");

    /// The first element.
    [[nodiscard]] T* Data() const { return m_Data; }
    /// How many entities it spans, active or not.
    [[nodiscard]] size_t Size() const { return m_Span.IsUsable() ? m_Span.Count : 0; }

    /// For the library's own headers.
    [[nodiscard]] TNX_INLINE const detail::Run& Span() const { return m_Span; }
    [[nodiscard]] TNX_INLINE detail::Marks Marked() const { return m_Marks; }
    [[nodiscard]] TNX_INLINE detail::Spanned<detail::Leaf<Element, W>> Tree() const {
        return {{m_Data}, m_Span};
    }
    [[nodiscard]] TNX_INLINE detail::Outputs<Element, W> Targets() const {
        static_assert(!std::is_const_v<T>, "this field is read-only");
        return {{{m_Data}}, {m_Marks}, m_Span};
    }
    [[nodiscard]] TNX_INLINE detail::Spanned<detail::LentLeaf<Element, W>>
    TreeLentBy(detail::Lender* lender) const {
        return {{{m_Data}, lender}, m_Span};
    }
    TNX_INLINE void Fail() { m_Span.Spoil(detail::FailedRun); }

protected:
    /// A Local that ends moves the components of a vector, also of a const one.
    mutable T* m_Data = nullptr; // NOLINT(misc-non-private-member-variables-in-classes)

private:
    detail::Run m_Span;
    detail::Marks m_Marks;
};

/// The first error that a field statement has met on this thread since the last call, or TNX_OK.
/// tnx_status_message names the cause.
[[nodiscard]] inline TnxStatus TakeFieldError() { return tnx_field_error_take(); }

} // namespace tnx
