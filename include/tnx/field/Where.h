// The entities for which a condition holds. Include <tnx/FieldProxy.h>.
#pragma once

#include <tnx/field/Local.h>

// clang warns of `const auto` results before it knows that they are classes, whose const counts.
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wignored-qualifiers"
#endif

namespace tnx {
namespace remedy {
struct a_view_would_outlive_its_Where_so_name_the_Where;
} // namespace remedy

/// The entities that take part in a condition and meet it, as it stands when this is made:
///
///     const Where dying(health <= 0);
///     dying(flags) &= ~Alive;
///     dying(velocity) = SimVec3();
///
/// A statement covers the entities of its target, and a Local those of its first narrowed operand.
/// Like a Local, it spans at most FieldTile entities, and its views must not outlive it.
template <FieldWidth W> class Where {
public:
    /// The width of its views.
    static constexpr FieldWidth Width = W == FieldWidth::Scalar ? W : FieldWidth::WideMask;

    /// Evaluates a comparison, or a `Local<bool, W>`.
    template <detail::Condition C>
    TNX_INLINE explicit Where(C&& condition TNX_AND_PLACE)
        : m_Holds(TNX_FORWARD(condition) TNX_PASS_PLACE) {}
    Where(const Where&) = delete;
    Where& operator=(const Where&) = delete;
    TNX_INLINE ~Where() = default;

    /// A view of the same entities, narrowed to these. A statement on it may read the wider views
    /// too, and evaluates and counts nothing for the other entities.
    template <class View> TNX_INLINE const auto operator()(const View& view) const& {
        return detail::MapFields<Width>(
            view, [&]<class T, FieldWidth Own>(const FieldProxy<T, Own>& field) TNX_INLINE_LAMBDA {
                static_assert((Own == FieldWidth::Scalar) == (W == FieldWidth::Scalar),
                              "the fields in one statement must have one FieldWidth");
                detail::Run span = m_Holds.Span();
                span.Require<Own>(field.Span());
                span.Narrowed = Mask().flags;
                return FieldProxy<T, Width>(span, field.Data(), field.Marked());
            });
    }
    template <class View, class = remedy::a_view_would_outlive_its_Where_so_name_the_Where>
    void
    operator()(const View&) const&& TNX_DELETE("this view would outlive its Where: name the Where");

    /// How many there are.
    [[nodiscard]] TNX_INLINE size_t Count() const {
        const TnxMask mask = Mask();
        size_t count = 0;
        if (m_Holds.Size() <= detail::ShortRun) {
            for (size_t i = 0; i < m_Holds.Size(); ++i) {
                count += mask.flags[i] & 1;
            }
        } else {
            detail::Succeeded(tnx_field_count(&count, m_Holds.Size(), &mask));
        }
        return count;
    }

    /// Writes their indices to `out` in order, and gives their number. `first` is the index of the
    /// run's first entity, such as `block.Begin`. Without room for all, it writes none and reports
    /// it.
    template <detail::FlagWord Index>
    size_t Indices(Index* out, size_t capacity, size_t first) const {
        const TnxMask mask = Mask();
        constexpr auto last = static_cast<size_t>((std::numeric_limits<Index>::max)());
        size_t count = 0;
        detail::Succeeded(m_Holds.Size() != 0 && first > last - (m_Holds.Size() - 1)
                              ? TNX_ERROR_OUT_OF_RANGE
                              : tnx_field_indices(reinterpret_cast<uint32_t*>(out), capacity,
                                                  static_cast<uint32_t>(first), &count,
                                                  m_Holds.Size(), &mask));
        return count;
    }
    /// The same, at the end of a std::vector of uint32_t or int32_t.
    template <detail::Container List> void AppendIndices(List& list, size_t first) const {
        const size_t before = list.size();
        if (const size_t count = Count(); count != 0) {
            list.resize(before + count);
            list.resize(before + Indices(list.data() + before, count, first));
        }
    }

private:
    [[nodiscard]] TNX_INLINE TnxMask Mask() const {
        return MaskOf(detail::RawArray(m_Holds.Data()), 1);
    }

    Local<bool, W> m_Holds;
};

template <detail::Condition C>
Where(C&&) -> Where<detail::WidthOf<detail::TreeType<C>::Has.Widths>>;

/// For how many of the entities that take part a condition holds.
template <detail::Condition C>
[[nodiscard]] TNX_INLINE size_t CountWhere(C&& condition TNX_AND_PLACE) {
    TNX_SCOPE(Statement, place);
    return Where(TNX_FORWARD(condition)).Count();
}

} // namespace tnx

#ifdef __clang__
#pragma clang diagnostic pop
#endif
