// FieldProxy and Local. Include <tnx/FieldProxy.h>.
#pragma once

#include <tnx/detail/FieldExpression.h>

namespace tnx {

/// A view of one field over one entity or a run of them, which reads like a number.
///
/// `T` is SimFloat, SimUnit, Fixed32, FixedUnit or Angle, and may be const. Every width gives the
/// same bits and the same saturation count. Copying a proxy copies the view; assigning to one
/// copies elements. A statement whose fields differ in length or mask, or overlap in part, writes
/// nothing and leaves an error for TakeFieldError.
template <class T, FieldWidth W> class FieldProxy {
    using Value = std::remove_const_t<T>;
    using Literal = detail::FieldLiteral<Value>;
    using Factor = detail::FieldLiteral<typename detail::ScalarFor<Value>::Type>;
    static_assert(sizeof(T) == 4, "a field holds 32-bit numbers");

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
    /// A read-only view of the same entities.
    template <class Mutable>
        requires std::is_const_v<T> && detail::Same<Mutable, Value>
    FieldProxy(const FieldProxy<Mutable, W>& field)
        : m_Data(field.Data()), m_Span(field.Tree().Span) {}
    FieldProxy(const FieldProxy&) = default;
    ~FieldProxy() = default;

    // Like a pointer's target, the elements can be written through a const proxy.
    // NOLINTBEGIN(misc-unconventional-assign-operator, bugprone-unhandled-self-assignment)
    TNX_INLINE const FieldProxy& operator=(const FieldProxy& other) const {
        return Store(other.Tree());
    }
    template <detail::Term A> TNX_INLINE const FieldProxy& operator=(A&& value) const {
        return Store(detail::TreeOf(TNX_FORWARD(value)));
    }
    TNX_INLINE const FieldProxy& operator=(Literal value) const {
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
    TNX_COMPOUND(*=, *, Factor)
    TNX_COMPOUND(/=, /, Literal)
    TNX_COMPOUND(%=, %, Literal)
#undef TNX_COMPOUND
    const FieldProxy& operator++() const { return *this += 1; }
    const FieldProxy& operator--() const { return *this -= 1; }
    void operator++(int) const { ++*this; }
    void operator--(int) const { --*this; }

    /// At Scalar width, the value.
    TNX_INLINE operator Value() const
        requires(W == FieldWidth::Scalar)
    {
        return *m_Data;
    }

    /// The first element.
    [[nodiscard]] T* Data() const { return m_Data; }
    /// How many entities it spans, active or not.
    [[nodiscard]] size_t Size() const { return m_Span.Count; }
    /// For the library's own headers.
    [[nodiscard]] TNX_INLINE detail::Leaf<Value, W> Tree() const { return {m_Data, m_Span}; }

protected:
    FieldProxy(T* first, detail::Run span) : m_Data(first), m_Span(span) {}
    void Fail() { m_Span.Count = detail::FailedRun; }

private:
    template <class Source> TNX_INLINE const FieldProxy& Store(const Source& source) const {
        static_assert(!std::is_const_v<T>, "this field is read-only");
        detail::Assign<Value, W>(m_Data, m_Span, source);
        return *this;
    }

    T* m_Data;
    detail::Run m_Span;
};

namespace detail {

template <class T> using LocalElement = std::conditional_t<Same<T, bool>, Truth, T>;

/// Comes before FieldProxy among Local's bases, so that it exists when the view of it is made.
template <class T, size_t Capacity> struct LocalStorage {
    union {
        alignas(Capacity == 1 ? alignof(T) : 32) T Elements[Capacity];
    };
    LocalStorage() {} // NOLINT(modernize-use-equals-default): leaves the elements uninitialised
};

} // namespace detail

/// A named intermediate value for the entities of an update, at any width: a FieldProxy over its
/// own storage on the stack. `Local<bool, W>` holds a comparison.
///
/// It spans at most FieldTile entities, so walk larger fields with ForEachBlock. A helper function
/// that uses one should return a Local, never an expression that still refers to it.
template <class T, FieldWidth W>
class Local
    : detail::LocalStorage<detail::LocalElement<T>, W == FieldWidth::Scalar ? 1 : FieldTile>,
      public FieldProxy<detail::LocalElement<T>, W> {
    using Element = detail::LocalElement<T>;
    using View = FieldProxy<Element, W>;

public:
    /// The value of an expression, for the entities of the fields in it.
    template <detail::Field A>
        requires(!std::is_base_of_v<Local, std::remove_cvref_t<A>>)
    TNX_INLINE Local(A&& value) : Local(detail::TreeOf(TNX_FORWARD(value)), nullptr) {}
    /// A number, or zero, for the entities of the field `like`.
    template <class U>
    TNX_INLINE Local(const FieldProxy<U, W>& like, detail::Like<Element> value)
        : Local(like.Tree().Span, detail::Constant<Element>{value}) {}
    /// A copy of the values.
    TNX_INLINE Local(const Local& other) : Local(other.Tree(), nullptr) {}
    ~Local() = default;

    using View::operator=;
    // NOLINTNEXTLINE(misc-unconventional-assign-operator, bugprone-unhandled-self-assignment)
    TNX_INLINE const Local& operator=(const Local& other) const {
        View::operator=(static_cast<const View&>(other));
        return *this;
    }

    TNX_CHOOSE_MEMBERS(const, const View&, static_cast<const View&>(*this))

private:
    template <class Tree>
    TNX_INLINE Local(const Tree& tree, std::nullptr_t) : Local(RunOf(tree), tree) {}

    template <class Tree>
    TNX_INLINE Local(detail::Run span, const Tree& tree) : View(this->Elements, span) {
        if (W != FieldWidth::Scalar && span.Count > FieldTile) [[unlikely]] {
            tnx_on_field_error(TNX_ERROR_RUN_TOO_LONG);
            this->Fail();
            return;
        }
        if constexpr (W == FieldWidth::WideMask) {
            detail::Clear(detail::RawArray(this->Elements), span.Count);
        }
        if (!detail::Assign<Element, W>(this->Elements, span, tree)) {
            this->Fail();
        }
    }

    template <class Tree> TNX_INLINE static detail::Run RunOf([[maybe_unused]] const Tree& tree) {
        static_assert((Tree::Widths & detail::WidthBit<W>) != 0,
                      "a Local takes its entities from a field of its own width");
        if constexpr (W == FieldWidth::Scalar) {
            return {1, {}};
        } else {
            detail::RunFinder<W> finder;
            tree.Visit(finder);
            return finder.Found.value_or(detail::Run{});
        }
    }
};

/// The first error that a field statement has met on this thread since the last call, or TNX_OK.
/// tnx_status_message names the cause.
[[nodiscard]] inline TnxStatus TakeFieldError() { return tnx_field_error_take(); }

} // namespace tnx
