// Stops files that disagree on TNX_DETERMINISM from linking into one program, where each would read
// the other's SimFloat bits as its own.
#pragma once

#if defined(TNX_ALLOW_MIXED_MODES)

// This module shares no SimFloat with any other.

#elif defined(_MSC_VER)

#ifdef TNX_DETERMINISM
#pragma detect_mismatch("TNX_DETERMINISM", "on")
#else
#pragma detect_mismatch("TNX_DETERMINISM", "off")
#endif

#elif defined(__ELF__)

// One mode defines the symbol as thread-local and the other does not. Linkers refuse that mix, in
// object files and shared libraries alike, and their message shows the name.
extern "C" {
// NOLINTBEGIN(misc-definitions-in-headers): weak definitions merge
#ifdef TNX_DETERMINISM
[[gnu::weak, gnu::used, gnu::visibility("default")]] char tnx_files_disagree_on_TNX_DETERMINISM = 1;
#else
[[gnu::weak, gnu::used,
  gnu::visibility("default")]] __thread char tnx_files_disagree_on_TNX_DETERMINISM = 0;
#endif
// NOLINTEND(misc-definitions-in-headers)
}

#ifdef __linux__
#include <tnx/detail/ModeGuardLoader.h>
#endif

#elif defined(__MINGW32__)

// Sections of one name merge, so the symbol is defined twice only if both modes are present.
#ifdef TNX_DETERMINISM
#define TNX_MODE_SECTION ".rdata$tnx_mode_fixed"
#else
#define TNX_MODE_SECTION ".rdata$tnx_mode_float"
#endif
asm(".ifndef tnx_files_disagree_on_TNX_DETERMINISM\n"
    ".section " TNX_MODE_SECTION ",\"dr\"\n"
    ".linkonce discard\n"
    ".globl tnx_files_disagree_on_TNX_DETERMINISM\n"
    "tnx_files_disagree_on_TNX_DETERMINISM: .byte 0\n"
    ".text\n"
    ".endif");
#undef TNX_MODE_SECTION

#endif
