// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.
// The opcodes that count no saturation on any operands.
#pragma once

#include <tnx/tnx_fixed.h>

namespace tnx::detail {

constexpr bool NeverCounts(TnxOpcode opcode) {
    switch (opcode) {
    case TNX_OPCODE_COPY:
    case TNX_OPCODE_OPPOSITE:
    case TNX_OPCODE_WRAPPING_ADD:
    case TNX_OPCODE_WRAPPING_SUB:
    case TNX_OPCODE_WRAPPING_MUL:
    case TNX_OPCODE_MIN:
    case TNX_OPCODE_MAX:
    case TNX_OPCODE_MIN_OF_MAX:
    case TNX_OPCODE_LESS:
    case TNX_OPCODE_EQUAL:
    case TNX_OPCODE_NOT:
    case TNX_OPCODE_AND:
    case TNX_OPCODE_OR:
    case TNX_OPCODE_SELECT:
    case TNX_OPCODE_SELECT_LESS:
    case TNX_OPCODE_FROM_UNIT:
    case TNX_OPCODE_SIGN:
    case TNX_OPCODE_SIGN_UNIT:
    case TNX_OPCODE_FLOOR_UNIT:
    case TNX_OPCODE_ROUND:
    case TNX_OPCODE_STEP:
    case TNX_OPCODE_LEFT_OUT:
    case TNX_OPCODE_SIN:
    case TNX_OPCODE_COS:
    case TNX_OPCODE_SIN_COS:
    case TNX_OPCODE_ASIN:
    case TNX_OPCODE_ACOS:
    case TNX_OPCODE_ATAN2:
    case TNX_OPCODE_ANGLE_SIN:
    case TNX_OPCODE_ANGLE_COS:
    case TNX_OPCODE_ANGLE_SIN_COS:
    case TNX_OPCODE_ANGLE_ATAN2:
    case TNX_OPCODE_NORMALIZE:
    case TNX_OPCODE_LONGER:
    case TNX_OPCODE_ANGLE_BETWEEN:
    case TNX_OPCODE_QUAT_NORMALIZE:
    case TNX_OPCODE_FROM_EULER:
    case TNX_OPCODE_SPIN_FROM_DEGREES:
    case TNX_OPCODE_SPIN_FROM_RADIANS:
    case TNX_OPCODE_SPIN_STEP:
    case TNX_OPCODE_TURN_TOWARD:
    case TNX_OPCODE_COMPARE_WHOLE:
    case TNX_OPCODE_TO_INT:
    case TNX_OPCODE_ROUND_TO_INT:
    case TNX_OPCODE_LESS_UNSIGNED:
    case TNX_OPCODE_XOR:
    case TNX_OPCODE_SHIFT_LEFT:
    case TNX_OPCODE_SHIFT_RIGHT:
    case TNX_OPCODE_SHIFT_RIGHT_SIGNED:
        return true;
    default:
        return false;
    }
}

} // namespace tnx::detail
