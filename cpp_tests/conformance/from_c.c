/* The suite through the C ABI, which also shows that structs pass by value on this target. */
#include "suite.h"

#include <tnx/tnx_fixed.h>

#include <string.h>

/* The same figures stand in tests/header.rs. Padding follows the target's alignment. */
#define ASSERT_LAYOUT(type, member, offset, size)                                                  \
    typedef char                                                                                   \
        type##_layout[offsetof(type, member) == (offset) && sizeof(type) == (size) ? 1 : -1]
ASSERT_LAYOUT(TnxVec2Fixed32, y, 4, 8);
ASSERT_LAYOUT(TnxVec3Fixed32, z, 8, 12);
ASSERT_LAYOUT(TnxVec3Fixed64, z, 16, 24);
ASSERT_LAYOUT(TnxVec3FixedFine, z, 16, 24);
ASSERT_LAYOUT(TnxQuat, w, 12, 16);
ASSERT_LAYOUT(TnxWideSquare, low, 8, 16);
ASSERT_LAYOUT(TnxRandom, state, 0, 32);
ASSERT_LAYOUT(TnxHandshake, deterministic, 16, 24);
ASSERT_LAYOUT(TnxChecksum, state, 8, 512);
#if UINTPTR_MAX > UINT32_MAX
ASSERT_LAYOUT(TnxMask, active, 8, 16);
ASSERT_LAYOUT(TnxWorldPos, offset, 24, 40);
ASSERT_LAYOUT(TnxPositions, z, 40, 48);
ASSERT_LAYOUT(TnxFrame, alpha, 96, 104);
ASSERT_LAYOUT(TnxFieldPair, mask, 40, 48);
ASSERT_LAYOUT(TnxDesync, theirs, 32, 40);
#endif

#define FLOAT_BITS(type, Bits)                                                                     \
    static type to_##type(int64_t word) {                                                          \
        const Bits bits = (Bits)word;                                                              \
        type value;                                                                                \
        memcpy(&value, &bits, sizeof value);                                                       \
        return value;                                                                              \
    }                                                                                              \
    static int64_t type##_bits(type value) {                                                       \
        Bits bits;                                                                                 \
        memcpy(&bits, &value, sizeof bits);                                                        \
        return (int64_t)bits;                                                                      \
    }
FLOAT_BITS(float, uint32_t)
FLOAT_BITS(double, uint64_t)

struct Call {
    const char* name;
    int64_t* (*run)(const int64_t* in, int64_t* out);
};

#include "calls.inc"

int64_t* run_vector(const char* name, const int64_t* in, int64_t* out) {
    for (size_t i = 0; i < sizeof calls / sizeof *calls; ++i) {
        if (strcmp(calls[i].name, name) == 0) {
            return calls[i].run(in, out);
        }
    }
    return NULL;
}

int compute_pinned(const char* name, uint64_t* value) {
    for (uint32_t i = 0; tnx_conformance_name(i) != NULL; ++i) {
        if (strcmp(tnx_conformance_name(i), name) == 0) {
            tnx_conformance_digest(i, value);
        }
    }
    /* An export or an opcode that the library lacks keeps its zero, and so fails. */
    return strncmp(name, "tnx_", 4) == 0 || strncmp(name, "TNX_", 4) == 0;
}
