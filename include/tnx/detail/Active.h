// The element-by-element loop, for types that have no kernels.
#pragma once

#include <tnx/tnx_fixed.h>

namespace tnx::detail {

/// By value: a loop that takes the address of its own mask does not vectorize.
inline bool IsActive(TnxMask mask, size_t i) { return (mask.flags[i] & mask.active) != 0; }

inline bool TakesPart(const TnxMask* mask, size_t i) {
    return mask == nullptr || IsActive(*mask, i);
}

/// Calls `each(i)` for the elements that take part.
template <class Function>
TnxStatus ForEachActive(bool pointersSet, size_t n, const TnxMask* mask, Function each) {
    if (n > 0 && (!pointersSet || (mask != nullptr && mask->flags == nullptr))) {
        return TNX_ERROR_NULL_POINTER;
    }
    for (size_t i = 0; i < n; ++i) {
        if (TakesPart(mask, i)) {
            each(i);
        }
    }
    return TNX_OK;
}

} // namespace tnx::detail
