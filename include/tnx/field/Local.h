// Named intermediate values of field code. Include <tnx/FieldProxy.h>.
#pragma once

#include <tnx/field/Proxy.h>

namespace tnx {
namespace detail {

template <class T> using LocalElement = std::conditional_t<Same<T, bool>, Truth, T>;

/// Comes before FieldProxy among Local's bases, so that it exists when the view of it is made.
template <class T, FieldWidth W, size_t Capacity = W == FieldWidth::Scalar ? 1 : FieldTile>
struct LocalStorage {
    union {
        alignas(Capacity == 1 ? alignof(T) : 64) T Elements[Capacity];
    };
    mutable detail::Lender Loans;
    LocalStorage() {} // NOLINT(modernize-use-equals-default): leaves the elements uninitialised
};

/// Finds the run of an expression: that of its first field of width `W`.
template <FieldWidth W> struct RunFinder {
    Run Found{W == FieldWidth::Scalar ? 1U : 0U, {}};
    bool IsFound = W == FieldWidth::Scalar;

    template <class T, FieldWidth Own> TNX_INLINE void Field(const Leaf<T, Own>& leaf) {
        if (Own == W && !IsFound) {
            Found = leaf.Span;
            IsFound = true;
        }
    }
    template <class T> TNX_INLINE void Number(const T& /*number*/) {}
    TNX_INLINE void Step(const SimStep& /*dt*/) {}
};

} // namespace detail

/// A named intermediate value for the entities of an update, at any width: a FieldProxy over its
/// own storage on the stack. `Local<bool, W>` holds a comparison.
///
/// It spans at most FieldTile entities, so walk larger fields with ForEachBlock. It belongs to one
/// thread at a time. A function may return a Local, or an expression over one, which costs a heap
/// block. A FieldProxy made from a Local is like a `std::span`, and must not outlive it.
template <class T, FieldWidth W>
class Local : detail::LocalStorage<detail::LocalElement<T>, W>,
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
        : Local(like.Tree().Span, detail::Uniform<Element>{value}) {}
    /// A copy of the values.
    TNX_INLINE Local(const Local& other) : Local(other.Tree(), nullptr) {}
    TNX_INLINE ~Local() {
        if (this->Loans.First != nullptr) [[unlikely]] {
            detail::Loan::Inherit(this->Loans, this->Elements, this->Size());
        }
    }

    // NOLINTBEGIN(misc-unconventional-assign-operator, bugprone-unhandled-self-assignment)
    TNX_INLINE const Local& operator=(const Local& other) const { return Assign(other); }
    template <detail::Term A> TNX_INLINE const Local& operator=(A&& value) const {
        return Assign(TNX_FORWARD(value));
    }
    TNX_INLINE const Local& operator=(detail::FieldLiteral<Element> value) const {
        return Assign(value);
    }
    // NOLINTEND(misc-unconventional-assign-operator, bugprone-unhandled-self-assignment)

    TNX_CHOOSE_MEMBERS(const, const Local&, *this)

    /// For the library's own headers.
    [[nodiscard]] TNX_INLINE detail::Lender* Lender() const { return &this->Loans; }

private:
    template <class Tree>
    TNX_INLINE Local(const Tree& tree, std::nullptr_t) : Local(RunOf(tree), tree) {}

    template <class Tree>
    TNX_INLINE Local(detail::Run span, const Tree& tree) : View(this->Elements, span) {
        const bool fits = span.Count <= FieldTile || span.Count == detail::FailedRun;
        if (!detail::Succeeded(fits ? TNX_OK : TNX_ERROR_RUN_TOO_LONG) ||
            !detail::Store(detail::Outputs<Element, W, 1>{{this->Tree()}, true}, tree)) {
            this->Fail();
        }
    }

    template <class A> TNX_INLINE const Local& Assign(A&& value) const {
        static_cast<const View&>(*this) = TNX_FORWARD(value);
        return *this;
    }

    template <class Tree> TNX_INLINE static detail::Run RunOf([[maybe_unused]] const Tree& tree) {
        static_assert((Tree::Has.Widths & detail::WidthBit<W>) != 0,
                      "a Local takes its entities from a field of its own width");
        detail::RunFinder<W> finder;
        if constexpr (!detail::IsRefused<Tree>) {
            tree.Visit(finder);
        }
        return finder.Found;
    }
};

} // namespace tnx
