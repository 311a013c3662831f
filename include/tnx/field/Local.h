// Named intermediate values of field code. Include <tnx/FieldProxy.h>.
#pragma once

#include <tnx/field/Groups.h>

namespace tnx {
namespace detail {

template <class T> using LocalValue = std::conditional_t<Same<T, bool>, Truth, T>;

/// The elements of one of a Local's fields.
template <class T, FieldWidth W, size_t Capacity = W == FieldWidth::Scalar ? 1 : FieldTile>
struct Tile {
    union {
        alignas(Capacity == 1 ? alignof(T) : 64) T Elements[Capacity];
    };
    mutable Lender Loans;

    TNX_INLINE Tile() {} // NOLINT(modernize-use-equals-default): leaves the elements uninitialised
    Tile(const Tile&) = delete;
    Tile& operator=(const Tile&) = delete;
    TNX_INLINE ~Tile() {
        if (Loans.First != nullptr) [[unlikely]] {
            Loan::Inherit(Loans, Elements, sizeof Elements);
        }
    }
};

/// Comes before the view among Local's bases, so that it exists for longer.
template <class V, FieldWidth W> struct LocalStorage {
    Tile<PartOf<V>, W> Tiles[SizeOf<V>];
    TNX_INLINE LocalStorage() {} // NOLINT(modernize-use-equals-default): as for Tile
    LocalStorage(const LocalStorage&) = delete;
    LocalStorage& operator=(const LocalStorage&) = delete;
    TNX_INLINE ~LocalStorage() = default;
};

template <class V, FieldWidth W> using LocalView = ViewOf<PartOf<V>, W, SizeOf<V>>;

} // namespace detail

/// A named intermediate value for the entities of an update, at any width: a view of its own
/// storage on the stack. `T` is what a field holds, a vector, SimQuat, or `bool` for a comparison.
/// `const Local gap = goal - pos;` takes both arguments from the expression.
///
/// It spans at most FieldTile entities, so walk larger fields with ForEachBlock. It belongs to one
/// thread at a time. A function may return a Local, or an expression over one, which costs a heap
/// block. A FieldProxy made from a Local is like a `std::span`, and must not outlive it.
template <class T, FieldWidth W>
class Local : detail::LocalStorage<detail::LocalValue<T>, W>,
              public detail::LocalView<detail::LocalValue<T>, W> {
    using Held = detail::LocalValue<T>;
    using Fields = detail::LocalView<Held, W>;

public:
    /// The value of an expression, for the entities of the fields in it.
    template <detail::Field A>
        requires(!std::is_base_of_v<Local, std::remove_cvref_t<A>>)
    TNX_INLINE Local(A&& value TNX_AND_PLACE)
        : Local(TNX_IN_STATEMENT(nullptr), detail::TreeOf(TNX_FORWARD(value))) {}
    /// One value for the entities of the view `like`.
    template <class Like>
        requires std::is_base_of_v<detail::View, Like>
    TNX_INLINE Local(const Like& like, detail::Like<Held> value)
        : Local(RunOf(like.Tree()), detail::Uniform<Held>{value}, nullptr) {}
    /// A copy of the values.
    TNX_INLINE Local(const Local& other TNX_AND_PLACE) : Local(nullptr, other.Tree()) {}
    TNX_INLINE ~Local() = default;

// NOLINTBEGIN(misc-unconventional-assign-operator, bugprone-unhandled-self-assignment)
#ifdef TNX_AUDIT
    // An expression converts to a Local, but not to this.
    void operator=(const volatile Local&) const = delete;
    TNX_ASSIGNS_AUDITED(Local, const)
#else
    TNX_INLINE const Local& operator=(const Local& other) const { return Assign(other); }
#endif
    template <detail::Term A>
    TNX_IF_AUDITED(requires(!audit::IsExpression<A>))
    TNX_INLINE const Local& operator=(A&& value) const {
        return Assign(TNX_FORWARD(value));
    }
    TNX_INLINE const Local& operator=(detail::FieldLiteral<detail::LiteralFor<Held>> value) const {
        return Assign(value);
    }
    // NOLINTEND(misc-unconventional-assign-operator, bugprone-unhandled-self-assignment)

    TNX_CHOOSE_MEMBERS(const, const Local&, *this)

    // It has no other entities to move to.
    template <class... Arguments> void Bind(const Arguments&...) = delete;
    template <class I> void Advance(I) = delete;

    /// For the library's own headers.
    [[nodiscard]] TNX_INLINE detail::Lender* Lender() const { return &this->Tiles[0].Loans; }
    [[nodiscard]] TNX_INLINE auto Tree() const {
        if constexpr (detail::Group<Held>) {
            return Fields::Tree();
        } else {
            return this->TreeLentBy(Lender());
        }
    }

private:
    template <class Source>
    TNX_INLINE Local(std::nullptr_t, const Source& source)
        : Local(RunOf(source), source, nullptr) {}

    template <class Source>
    TNX_INLINE Local(detail::Run span, const Source& source, std::nullptr_t)
        : Local(span, std::make_index_sequence<detail::SizeOf<Held>>()) {
        auto out = this->Targets();
        out.AreScratch = true;
        const bool fits = span.Count <= FieldTile || !span.IsUsable();
        if (!detail::Succeeded(fits ? TNX_OK : TNX_ERROR_RUN_TOO_LONG) ||
            !detail::Store(out, source)) {
            this->Fail();
        }
    }

    TNX_INLINE Local(detail::Run span, std::index_sequence<0> /*fields*/)
        : Fields(span, this->Tiles[0].Elements) {}
    template <size_t... I>
    TNX_INLINE Local(detail::Run span, std::index_sequence<I...> /*fields*/)
        : Fields({{span, this->Tiles[I].Elements}, &this->Tiles[I].Loans}...) {}

    template <class A> TNX_INLINE const Local& Assign(A&& value) const {
        detail::Store(this->Targets(), detail::TreeOf(TNX_FORWARD(value)));
        return *this;
    }

    template <class Source>
    TNX_INLINE static detail::Run RunOf([[maybe_unused]] const Source& source) {
        static_assert((Source::Has.Widths & detail::WidthBit<W>) != 0,
                      "a Local takes its entities from a field of its own width");
        detail::Run span;
        if constexpr (detail::IsSpanned<Source>) {
            span = source.Span;
        }
        span.Is = span.Is == detail::Role::Own ? detail::Role::Block : span.Is;
        return span;
    }
};

template <detail::Field A>
Local(A&&)
    -> Local<std::conditional_t<detail::Condition<A>, bool, detail::ElementOf<detail::ValueOf<A>>>,
             detail::WidthOf<detail::TreeType<A>::Has.Widths>>;

} // namespace tnx
