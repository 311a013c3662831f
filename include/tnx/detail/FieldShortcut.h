// The commonest statements are one light instruction, for which checking a program would cost a
// quarter of the time. Those that have a field function of their own call that instead.
#pragma once

#include <tnx/detail/Core.h>

namespace tnx::detail {

/// The run-time arguments of a program.
struct ProgramCall {
    int32_t* const* Arrays;
    const int32_t* Constants;
    uint32_t Hz;
    uint64_t Tick;
    size_t Count;
    const TnxMask* Mask;
};

/// Runs a program whose one instruction has these operands, or gives false if there is no shortcut.
template <uint8_t Opcode, uint8_t... Operands>
TNX_INLINE bool TakeShortcut(const ProgramCall& call, TnxStatus& status) {
    constexpr uint8_t operands[] = {Operands...};
    // Results come first, and are always arrays.
    constexpr bool twoArrays = operands[1] < TNX_FIRST_CONSTANT;
    constexpr bool threeArrays = twoArrays && operands[2] < TNX_FIRST_CONSTANT;
    constexpr bool fourArrays = threeArrays && operands[3] < TNX_FIRST_CONSTANT;
    [[maybe_unused]] const auto at = [&](size_t i)
                                         TNX_INLINE_LAMBDA { return call.Arrays[operands[i]]; };
    [[maybe_unused]] const auto k = [&](size_t i) TNX_INLINE_LAMBDA {
        return call.Constants[operands[i] - TNX_FIRST_CONSTANT];
    };
#define TNX_CALL_IF(applies, function, ...)                                                        \
    return (applies) && (status = function(__VA_ARGS__, call.Count, call.Mask), true)
    if constexpr (Opcode == TNX_OPCODE_ADD && threeArrays) {
        TNX_CALL_IF(true, tnx_field_add, at(0), at(1), at(2));
    } else if constexpr (Opcode == TNX_OPCODE_SUB && threeArrays) {
        TNX_CALL_IF(true, tnx_field_sub, at(0), at(1), at(2));
    } else if constexpr (Opcode == TNX_OPCODE_SCALE && twoArrays) {
        TNX_CALL_IF(true, tnx_field_scale, at(0), at(1), k(2));
    } else if constexpr (Opcode == TNX_OPCODE_ADD_STEP && threeArrays) {
        TNX_CALL_IF(at(0) == at(1), tnx_field_integrate, at(0), at(2), call.Hz, call.Tick);
    } else if constexpr (Opcode == TNX_OPCODE_SUB_SCALED_STEP && threeArrays) {
        TNX_CALL_IF(at(0) == at(1) && at(0) == at(2), tnx_field_damp, at(0), k(3), call.Hz,
                    call.Tick);
    } else if constexpr (Opcode == TNX_OPCODE_ADVANCE && fourArrays) {
        TNX_CALL_IF(at(0) == at(2) && at(1) == at(3), tnx_field_advance, at(0), at(1), k(4),
                    call.Hz, call.Tick);
    } else if constexpr (Opcode == TNX_OPCODE_ADVANCE_SCALED && fourArrays) {
        TNX_CALL_IF(at(0) == at(2) && at(1) == at(3), tnx_field_advance_scaled, at(0), at(1), k(4),
                    call.Hz, call.Tick);
    } else {
        return false;
    }
#undef TNX_CALL_IF
}

} // namespace tnx::detail
