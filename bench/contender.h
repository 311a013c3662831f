// What a module of contenders gives the harness. bench/rust mirrors these structs.
#pragma once

#include <tnx/tnx_fixed.h>

/// The operation's inputs, then its outputs. An operation that updates state has no outputs.
struct Arrays {
    void* Data[9];
    size_t Count;
    const TnxMask* Mask;
    uint64_t Tick;
    /// For whole updates: the ticks in a second, and the most entities in a block.
    uint32_t Hz;
    uint32_t Run;

    template <class T> [[nodiscard]] T* As(size_t index) const {
        return static_cast<T*>(Data[index]);
    }
};

struct Contender {
    const char* Operation;
    const char* Name;
    /// The number formats of the inputs and of the outputs: see harness/Formats.h.
    const char* Formats;
    void (*Run)(const Arrays&);
    bool TakesMask;
};

/// Lists the module's contenders, up to a null operation.
extern "C" [[gnu::visibility("default")]] const Contender* contenders();

/// Modules that hold the library offer this, to choose its backend. False if the CPU lacks that.
extern "C" [[gnu::visibility("default")]] bool use_backend(const char* name);

// Uniform arguments, as Fixed32 values. The peers may fold them in as constants.
inline constexpr uint32_t Rate = 512;
inline constexpr int32_t RawFactor = 123;
inline constexpr int32_t RawDrag = 9990;
inline constexpr int32_t RawDamping = 5000;

/// Text is a terminated string in a cell of this size.
struct TextCell {
    char Text[24];
};
