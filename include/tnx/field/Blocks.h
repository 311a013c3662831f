// Walking large fields in cache-sized blocks, and splitting them among jobs. Include
// <tnx/FieldProxy.h>.
#pragma once

#include <tnx/field/Proxy.h>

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
    /// At WideMask width, their flags.
    TnxMask Mask;

    /// The proxy for this block's part of a whole field. It is const, so that assigning it to
    /// another proxy cannot be taken for rebinding that.
    template <class T> TNX_INLINE const FieldProxy<T, W> operator()(T* field) const {
        return {field != nullptr ? field + Begin : nullptr, detail::Run{Size(), Mask}};
    }

    /// The same for a std::vector, std::array or std::span. If that is too short, statements on the
    /// proxy write nothing and report it.
    template <class Field, class T = std::remove_pointer_t<decltype(std::declval<Field&>().data())>>
        requires requires(Field& field) { field.size(); }
    TNX_INLINE const FieldProxy<T, W> operator()(Field& field) const {
        if (Begin + Size() <= field.size()) [[likely]] {
            return {field.data() + Begin, detail::Run{Size(), Mask}};
        }
        tnx_on_field_error(TNX_ERROR_LENGTH_MISMATCH);
        return {nullptr, detail::Run{detail::FailedRun, Mask}};
    }

private:
    [[nodiscard]] TNX_INLINE size_t Size() const { return W == FieldWidth::Scalar ? 1 : Count; }
};

namespace detail {

template <FieldWidth W, class Update>
TNX_INLINE FieldReport Walk(FieldRange range, const TnxMask* mask, size_t blockSize,
                            Update& update) {
    const TnxStatus earlier = TakeFieldError();
    const TnxSaturationMark start = tnx_saturations_mark();
    if (range.Begin < range.End && mask != nullptr && mask->flags == nullptr) {
        RefuseStatement(TNX_ERROR_NULL_POINTER);
    } else if constexpr (W == FieldWidth::Scalar) {
        for (size_t i = range.Begin; i < range.End; ++i) {
            if (TakesPart(mask, i)) {
                update(FieldBlock<W>{i, 1, {}});
            }
        }
    } else {
        const size_t size = blockSize == 0 || blockSize > FieldTile ? FieldTile : blockSize;
        for (size_t i = range.Begin; i < range.End; i += size) {
            update(FieldBlock<W>{i, range.End - i < size ? range.End - i : size,
                                 mask != nullptr ? TnxMask{mask->flags + i, mask->active}
                                                 : TnxMask{}});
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
/// or on how the range was split among threads.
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
