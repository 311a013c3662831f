// Sums and extremes of a field. Include <tnx/FieldProxy.h>.
#pragma once

#include <tnx/field/Proxy.h>

namespace tnx {

/// The sum of a field, which often exceeds its element type. In fixed point it is exact, so the
/// totals of blocks add up to the same in any order.
template <class T> struct FieldSum {
    /// The raw sum; in float mode, a double.
    std::conditional_t<detail::FloatValue<T>, double, int64_t> Value = 0;

    /// Adds another block's total. It is exact for up to 2^32 elements in all.
    FieldSum& operator+=(FieldSum other) {
        Value += other.Value;
        return *this;
    }

    /// The sum over `count`, to nearest: the mean, or with 1 the sum itself, saturated.
    [[nodiscard]] T Over(uint32_t count) const {
        if constexpr (detail::Integer<T>) {
            const detail::Attempt mean = detail::MulDiv(Value, 1, count, true);
            return count != 0 ? detail::Narrowed<T>(mean.Value)
                              : detail::OverZero<detail::Int<T>>(Value).Value;
        } else if constexpr (detail::FixedNumber<T>) {
            return T::FromRatio(Value, int64_t{count} * detail::OpsOf<T>::One);
        } else {
            return T::FromDouble(Value / count);
        }
    }
};

namespace detail {

/// Reduces a field with `kernel`, or by `fold` over the entities that take part. Gives nothing if
/// none does.
template <class Result, class T, FieldWidth W, class Kernel, class Fold>
std::optional<Result> Reduce(const FieldProxy<T, W>& field, [[maybe_unused]] Kernel kernel,
                             [[maybe_unused]] Fold fold) {
    using Element = std::remove_const_t<T>;
    static_assert(IsNumber<Element> || Integer<Element>, "only numbers and integers have totals");
    const Run span = field.Span();
    const TnxMask chosen = span.Mask();
    const TnxMask* const mask =
        W == FieldWidth::WideMask || chosen.flags != nullptr ? &chosen : nullptr;
    std::optional<Result> result;
    auto* const array = const_cast<int32_t*>(RawArray(field.Data()));
    if (!Inspector(span).Passes(field.Tree()) ||
        !Succeeded(tnx_field_check(&array, 0, 1, span.Count, mask))) {
        return result;
    }
    if constexpr (!FloatValue<Element> && !Same<Element, uint32_t>) {
        Result value{};
        return kernel(&value, RawArray(field.Data()), span.Count, mask) == TNX_OK ? value : result;
    } else {
        ForEachActive(true, span.Count, mask, [&](size_t i) {
            const auto value = static_cast<Result>(ValueFor<Element>{field.Data()[i]}.Value);
            result = result ? fold(*result, value) : value;
        });
        return result;
    }
}

template <class T, FieldWidth W, class Kernel, class Fold>
auto Extreme(const FieldProxy<T, W>& field, Kernel kernel, Fold fold) {
    using Value = std::remove_const_t<T>;
    if constexpr (Integer<Value>) {
        return Reduce<Value>(field, kernel, fold);
    } else {
        const auto raw = Reduce<typename OpsOf<Value>::Raw>(field, kernel, fold);
        return raw ? std::optional(Value::Wrap(*raw)) : std::nullopt;
    }
}

} // namespace detail

/// The sum over the entities that take part.
template <class T, FieldWidth W>
FieldSum<std::remove_const_t<T>> Sum(const FieldProxy<T, W>& field) {
    using Raw = decltype(FieldSum<std::remove_const_t<T>>::Value);
    return {
        detail::Reduce<Raw>(field, tnx_field_sum, [](Raw a, Raw b) { return a + b; }).value_or(0)};
}

/// The smallest element, or nothing if no entity takes part.
template <class T, FieldWidth W> auto Smallest(const FieldProxy<T, W>& field) {
    return detail::Extreme(field, tnx_field_smallest, [](auto a, auto b) { return b < a ? b : a; });
}
/// The largest element, or nothing if no entity takes part.
template <class T, FieldWidth W> auto Largest(const FieldProxy<T, W>& field) {
    return detail::Extreme(field, tnx_field_largest, [](auto a, auto b) { return a < b ? b : a; });
}

} // namespace tnx
