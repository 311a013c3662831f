// On Linux, refuses a module that disagrees on TNX_DETERMINISM with one that is already loaded. The
// linker cannot see that for a plugin, or behind a version script. Each module carries its mode in
// an ELF note, and reads all the others' when it is loaded. A constructor has no way to make dlopen
// fail, so the process ends there, as it does when the loader misses a symbol.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef TNX_DETERMINISM
#define TNX_MODE_NOTE tnx_mode_note_fixed
#define TNX_MODE_NUMBER 1
#else
#define TNX_MODE_NOTE tnx_mode_note_float
#define TNX_MODE_NUMBER 2
#endif
#define TNX_QUOTED(text) #text
#define TNX_TEXT(macro) TNX_QUOTED(macro)

// A note named "tnx", without contents, whose type is the mode.
// clang-format off
asm(".ifndef " TNX_TEXT(TNX_MODE_NOTE) "\n"
    ".pushsection .note.tnx,\"aG\",%note," TNX_TEXT(TNX_MODE_NOTE) ",comdat\n"
    ".weak " TNX_TEXT(TNX_MODE_NOTE) "\n"
    ".hidden " TNX_TEXT(TNX_MODE_NOTE) "\n"
    ".balign 4\n"
    TNX_TEXT(TNX_MODE_NOTE) ": .4byte 4, 0, " TNX_TEXT(TNX_MODE_NUMBER) "\n"
    ".asciz \"tnx\"\n"
    ".popsection\n"
    ".endif");
// clang-format on

#pragma GCC visibility push(hidden)

namespace tnx::detail::loader {

// The parts of <link.h> that this needs, without its thousands of macros.
struct Segment {
    uint32_t Type;
#if UINTPTR_MAX > UINT32_MAX
    uint32_t Flags;
#endif
    uintptr_t Offset;
    uintptr_t Address;
    uintptr_t PhysicalAddress;
    uintptr_t FileSize;
    uintptr_t MemorySize;
#if UINTPTR_MAX == UINT32_MAX
    uint32_t Flags;
#endif
    uintptr_t Alignment;
};
struct Module {
    uintptr_t Base;
    const char* Name;
    const Segment* Segments;
    uint16_t SegmentCount;
};
struct Note {
    uint32_t NameSize;
    uint32_t ContentSize;
    uint32_t Type;
    char Name[4];
};

[[gnu::visibility("default")]] int ForEachModule(int (*visit)(Module*, size_t, void*),
                                                 void* context) asm("dl_iterate_phdr");
extern "C" const Note TNX_MODE_NOTE;

inline bool HasAnotherMode(const Module& module, const Segment& segment, uint32_t mode) {
    constexpr uint32_t notes = 4;
    const auto padded = [](uintptr_t size) { return (size + 3) / 4 * 4; };
    const bool mayHaveOurs = segment.Type == notes && segment.Alignment <= 4;
    for (uintptr_t at = 0; mayHaveOurs && at + sizeof(Note) <= segment.MemorySize;) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as integers
        const auto& note = *reinterpret_cast<const Note*>(module.Base + segment.Address + at);
        if (note.NameSize == 4 && __builtin_memcmp(note.Name, "tnx", 4) == 0 && note.Type != mode) {
            return true;
        }
        at += offsetof(Note, Name) + padded(note.NameSize) + padded(note.ContentSize);
    }
    return false;
}

inline int RefuseAnotherMode(Module* module, size_t /*size*/, void* ours) {
    for (size_t i = 0; i < module->SegmentCount; ++i) {
        if (HasAnotherMode(*module, module->Segments[i], static_cast<const Note*>(ours)->Type)) {
            fprintf(stderr,
                    "tnx_files_disagree_on_TNX_DETERMINISM: %s and a module that is being loaded "
                    "would misread each other's SimFloat. Build both in one mode, or if they share "
                    "no values, define TNX_ALLOW_MIXED_MODES in one.\n",
                    module->Name[0] != '\0' ? module->Name : "the program");
            _Exit(127);
        }
    }
    return 0;
}

inline const int Checked = ForEachModule(RefuseAnotherMode, const_cast<Note*>(&TNX_MODE_NOTE));

} // namespace tnx::detail::loader

#pragma GCC visibility pop

#undef TNX_MODE_NOTE
#undef TNX_MODE_NUMBER
#undef TNX_QUOTED
#undef TNX_TEXT
