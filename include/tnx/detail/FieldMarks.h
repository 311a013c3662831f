// The bits that a store sets in the flags of the entities that it wrote.
#pragma once

#include <tnx/detail/Active.h>
#include <tnx/detail/FieldChecks.h>

namespace tnx::detail {

/// Runs of up to this many entities are quicker in inline code than through a call.
inline constexpr size_t ShortRun = 16;

struct Marks {
    /// Null if stores leave no mark.
    uint32_t* Flags = nullptr;
    uint32_t Bits = 0;

    friend bool operator==(Marks, Marks) = default;
};

/// The mask's flags are null if all take part.
[[gnu::noinline]] inline void MarkRun(Marks marks, size_t count, TnxMask mask) {
    if (count <= ShortRun) {
        for (size_t i = 0; i < count; ++i) {
            if (mask.flags == nullptr || IsActive(mask, i)) {
                marks.Flags[i] |= marks.Bits;
            }
        }
        return;
    }
    static constexpr TnxInstruction code{TNX_OPCODE_OR, {0, 0, TNX_FIRST_CONSTANT}};
    static constexpr TnxProgram program{&code, 1, 1, 1, 1, 0};
    int32_t* const array = RawArray(marks.Flags);
    const TnxOperands operands{&array, RawArray(&marks.Bits), nullptr, 0, 0, 0};
    Succeeded(tnx_field_run(&program, &operands, count, mask.flags != nullptr ? &mask : nullptr));
}

} // namespace tnx::detail
