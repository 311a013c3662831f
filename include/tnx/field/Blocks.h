// Walking large fields in cache-sized blocks, and splitting them among jobs. Include
// <tnx/FieldProxy.h>.
#pragma once

#include <tnx/field/Groups.h>

// clang warns of `const auto` results before it knows that they are classes, whose const counts.
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wignored-qualifiers"
#endif

namespace tnx {

/// The entities from Begin up to but not including End.
struct FieldRange {
    size_t Begin = 0;
    size_t End = 0;

    /// The first `count` entities.
    constexpr FieldRange(size_t count) : End(count) {}
    /// Those from `begin` up to `end`.
    constexpr FieldRange(size_t begin, size_t end) : Begin(begin), End(end) {}

    /// Part number `job` of `jobs` nearly equal parts; past the last, an empty one. The cuts fall
    /// at multiples of 16 entities from Begin, so jobs share no cache line of an aligned field.
    [[nodiscard]] constexpr FieldRange Part(size_t job, size_t jobs) const {
        if (job >= jobs || End <= Begin) {
            return {End, End};
        }
        const size_t lines = (End - Begin) / 16;
        const auto cut = [&](size_t i) {
            return Begin + 16 * (lines / jobs * i + (i < lines % jobs ? i : lines % jobs));
        };
        return {cut(job), job + 1 == jobs ? End : cut(job + 1)};
    }
};

/// What happened during a ForEachBlock. Add up the reports of a job system's jobs with `+=`.
struct FieldReport {
    /// How many results saturated, whatever resets the update made. They are also in the count of
    /// the thread that ran it.
    uint64_t Saturations = 0;
    /// The first error that a statement met, or TNX_OK. It also waits for TakeFieldError. If a
    /// fiber ended the walk on another thread, it is TNX_ERROR_THREAD_CHANGED, and the saturations
    /// are only in the threads' own counts.
    TnxStatus Status = TNX_OK;

    FieldReport& operator+=(FieldReport other) {
        Saturations += other.Saturations;
        Status = Status != TNX_OK ? Status : other.Status;
        return *this;
    }
};

/// The entities that one call of an update covers.
template <FieldWidth W> struct FieldBlock {
    /// The width of its proxies.
    static constexpr FieldWidth Width = W;
    /// The index of its first entity.
    size_t Begin;
    /// How many entities it spans, active or not.
    size_t Count;
    /// Their flags, if the walk has a mask.
    TnxMask Mask;
    /// For the library's own headers.
    detail::Role Is = detail::Role::Block;

    /// The proxy for this block's part of a whole field. It is const, so that assigning it to
    /// another proxy cannot be taken for rebinding that.
    template <class T> TNX_INLINE const FieldProxy<T, W> operator()(T* field) const {
        return {Span(), field != nullptr ? field + Begin : nullptr};
    }

    /// The same for a std::vector, std::array or std::span. If that is too short, statements on the
    /// proxy write nothing and report it.
    template <detail::Container Field, class T = detail::ElementIn<Field>>
    TNX_INLINE const FieldProxy<T, W> operator()(Field& field) const {
        return Of(FieldProxy<T, FieldWidth::Wide>(field.data(), field.size()));
    }

    /// The same for a view of whole fields at Wide width, whose marks it keeps.
    template <class View>
        requires std::is_base_of_v<detail::View, View>
    TNX_INLINE const auto operator()(const View& whole) const {
        return detail::MapFields<W>(whole,
                                    [&](const auto& field) TNX_INLINE_LAMBDA { return Of(field); });
    }

    /// The FieldVec2, FieldVec3 or FieldQuat of two, three or four fields.
    template <class... Fields>
        requires(sizeof...(Fields) >= 2 && sizeof...(Fields) <= 4)
    TNX_INLINE const auto operator()(Fields&&... fields) const {
        using T = std::remove_pointer_t<std::common_type_t<decltype((*this)(fields).Data())...>>;
        return detail::ViewOf<T, W, sizeof...(Fields)>((*this)(fields)...);
    }

private:
    [[nodiscard]] TNX_INLINE detail::Run Span() const {
        return {W == FieldWidth::Scalar ? 1 : Count, Mask.flags, Mask.active, Is};
    }

    template <class T>
    TNX_INLINE FieldProxy<T, W> Of(const FieldProxy<T, FieldWidth::Wide>& whole) const {
        const bool isWhole = whole.Span().Is == detail::Role::Own;
        if (Begin + Span().Count <= whole.Size() && isWhole) [[likely]] {
            FieldProxy<T, W> part(detail::Run{}, whole.Data(), whole.Marked());
            part.Advance(Begin);
            return {Span(), part.Data(), part.Marked()};
        }
        tnx_on_field_error(!isWhole                                   ? TNX_ERROR_NOT_WHOLE
                           : whole.Span().Count == detail::UnboundRun ? TNX_ERROR_UNBOUND
                                                                      : TNX_ERROR_LENGTH_MISMATCH);
        return {detail::Run{detail::FailedRun}, nullptr};
    }
};

namespace detail {

template <FieldWidth W, class Update>
TNX_INLINE FieldReport Walk(FieldRange range, const TnxMask* mask, size_t blockSize,
                            Update& update) {
    const TnxStatus earlier = TakeFieldError();
    const TnxSaturationMark start = tnx_saturations_mark();
    if (range.Begin < range.End && mask != nullptr && mask->flags == nullptr) {
        RefuseStatement(TNX_ERROR_NULL_POINTER);
    } else {
        const size_t most = W == FieldWidth::Scalar ? 1 : FieldTile;
        const size_t size = blockSize == 0 || blockSize > most ? most : blockSize;
        Role role = Role::FirstBlock;
        for (size_t i = range.Begin; i < range.End; i += size) {
            if (W == FieldWidth::Scalar && !TakesPart(mask, i)) {
                continue;
            }
            // Every block runs the same statements, so the first shows what they gather and write.
            if (role == Role::FirstBlock) [[unlikely]] {
                tnx_field_watch(true);
            }
            update(FieldBlock<W>{
                i, range.End - i < size ? range.End - i : size,
                mask != nullptr ? TnxMask{mask->flags + i, mask->active} : TnxMask{}, role});
            if (role == Role::FirstBlock && tnx_field_watch(false) != TNX_OK) [[unlikely]] {
                break;
            }
            role = Role::Block;
        }
    }
    FieldReport report;
    const TnxStatus counted = tnx_saturations_since(start, &report.Saturations);
    report += {0, TakeFieldError()};
    report += {0, counted};
    if (const TnxStatus waiting = earlier != TNX_OK ? earlier : report.Status; waiting != TNX_OK) {
        tnx_on_field_error(waiting);
    }
    return report;
}

} // namespace detail

/// Calls `update(block)` for each block of `range`, or at Scalar width for each entity. A block has
/// at most `blockSize` entities and never more than FieldTile. No result depends on the block size,
/// or on how the range was split among threads. So if `update` gathers from a field that it also
/// writes, the walk ends after one block, with TNX_ERROR_GATHERS_WRITTEN.
template <FieldWidth W = FieldWidth::Wide, class Update>
    requires(W != FieldWidth::WideMask)
TNX_INLINE FieldReport ForEachBlock(FieldRange range, Update&& update,
                                    size_t blockSize = FieldTile) {
    return detail::Walk<W>(range, nullptr, blockSize, update);
}

/// The same for the active entities only. `mask` has the flags of the whole field.
template <FieldWidth W = FieldWidth::WideMask, class Update>
    requires(W != FieldWidth::Wide)
TNX_INLINE FieldReport ForEachBlock(FieldRange range, TnxMask mask, Update&& update,
                                    size_t blockSize = FieldTile) {
    return detail::Walk<W>(range, &mask, blockSize, update);
}

} // namespace tnx

#ifdef __clang__
#pragma clang diagnostic pop
#endif
