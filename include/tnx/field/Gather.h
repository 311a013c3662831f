// Reading other entities. Include <tnx/FieldProxy.h>.
#pragma once

#include <tnx/field/Groups.h>

namespace tnx {
namespace detail {

template <class V, class... Ts>
TNX_INLINE TableLeaf<V> TableOf(const FieldProxy<Ts, FieldWidth::Wide>&... fields) {
    const size_t length = (fields.Span().Count | ...);
    const bool isBad = ((reinterpret_cast<uintptr_t>(fields.Data()) % 4 != 0) || ...);
    const TnxStatus status = ((fields.Span().Count == UnboundRun) || ...) ? TNX_ERROR_UNBOUND
                             : ((fields.Span().Is != Role::Own) || ...)   ? TNX_ERROR_NOT_WHOLE
                             : ((fields.Span().Count != length) || ...) ? TNX_ERROR_LENGTH_MISMATCH
                             : length > PTRDIFF_MAX / 4                 ? TNX_ERROR_TOO_LONG
                             : length != 0 && ((fields.Data() == nullptr) || ...)
                                 ? TNX_ERROR_NULL_POINTER
                             : length != 0 && isBad ? TNX_ERROR_MISALIGNED
                                                    : TNX_OK;
    return {{{fields.Data()...}, length, status}};
}

template <class T> TNX_INLINE auto WholeOf(const FieldProxy<T, FieldWidth::Wide>& field) {
    return TableOf<std::remove_const_t<T>>(field);
}
template <class Self, class V, class T>
TNX_INLINE auto WholeOf(const FieldGroup<Self, V, T, FieldWidth::Wide>& group) {
    return Self::Each(static_cast<const Self&>(group),
                      [](auto&... axes) TNX_INLINE_LAMBDA { return TableOf<V>(axes...); });
}
template <class Self>
TNX_INLINE auto WholeOf(const FieldOperand<Self>& view)
    -> decltype(WholeOf(static_cast<const Self&>(view).AsField())) {
    return WholeOf(static_cast<const Self&>(view).AsField());
}
template <Container C> TNX_INLINE auto WholeOf(const C& field) {
    return WholeOf(
        FieldProxy<const ElementIn<const C>, FieldWidth::Wide>(field.data(), field.size()));
}

} // namespace detail

/// The element of `whole` that each entity's index names, as an expression. `whole` is a
/// std::vector, std::array or std::span, or a view at Wide width of whole fields, at any width of
/// the statement. `index` is an integer field expression.
///
/// A bad index is never read. It gives zero, counts, and leaves TNX_ERROR_BAD_INDEX. A statement or
/// a ForEachBlock that gathers from a field which it also writes is refused, since its result would
/// depend on the order of the entities.
template <class Whole, detail::Field Index>
TNX_INLINE auto Gather(const Whole& whole, Index&& index) {
    constexpr bool isWhole = requires { detail::WholeOf(whole); };
    static_assert(isWhole, "Gather reads a whole field: a std::vector, a std::span, or a view at "
                           "FieldWidth::Wide, and not block(field)");
    constexpr bool isIndex =
        detail::AnyInt<detail::ValueOf<Index>> || detail::IsLoose<detail::TreeType<Index>>;
    static_assert(isIndex, "an index is an integer field: use (...).ToInt()");
    if constexpr (isWhole && isIndex) {
        return detail::Grow<detail::GatherOp>(detail::WholeOf(whole),
                                              detail::TreeOf(TNX_FORWARD(index)));
    } else {
        return FieldExpression(detail::Refused<detail::TreeType<Index>::Has.Widths>());
    }
}

} // namespace tnx
