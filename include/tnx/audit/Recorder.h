// The audit's state: the sites, which all threads share, and what each thread is in the middle of.
// Include <tnx/Audit.h>.
#pragma once

#include <tnx/audit/Findings.h>
#include <tnx/audit/Operands.h>

#include <cerrno>
#include <cfenv>
#include <cstdio>
#include <mutex>
#include <string_view>

// One report serves all of a program's shared objects.
#if defined(__GNUC__) && !defined(_WIN32)
#define TNX_SHARED [[gnu::visibility("default")]]
#else
#define TNX_SHARED
#endif

namespace tnx::audit {

struct TNX_SHARED Log {
    std::mutex Lock;
    std::map<SiteKey, Site> Sites;
    bool WasRead = false;
    bool HasEscapes = false;

    /// It is never destroyed, since threads and destructors may compute to the very end.
    static Log& Get() {
        static Log& log = *new Log;
        static const struct Farewell {
            ~Farewell() {
                const std::lock_guard guard(log.Lock);
                std::fputs(log.WasRead ? "" : ReportOn(log.Sites).c_str(), stderr);
            }
        } farewell;
        return log;
    }

    Site& At(std::string_view file, uint32_t line, uint32_t column, Op op) {
        auto& [key, site] = *Sites.try_emplace({std::string(file), line, column, op}).first;
        site.Key = &key;
        return site;
    }
};

/// Whether a file is ours or the standard library's.
inline bool IsLibrary(std::string_view file) {
    const std::string_view here = __FILE__;
    const std::string_view folder = here.substr(0, here.size() - sizeof "audit/Recorder.h" + 1);
    const auto has = [file](std::string_view part) { return file.find(part) != file.npos; };
    return file.starts_with(folder) || has("include/tnx/") || has("include\\tnx") || has("/c++/") ||
           has("\\MSVC\\");
}

/// When one thread is next to measure one site.
struct Slot {
    uint64_t Key = 0;
    /// Null for a place in a library.
    Site* Blamed = nullptr;
    /// Runs until the next measurement, and between the last one and that.
    int32_t Countdown = 1;
    int32_t Gap = 1;
    uint32_t Measured = 0;

    /// Gives how many runs this one stands for. The first 1,024 measurements leave none out, and
    /// then the gaps grow to 512 on average. They are irregular, so as not to meet the same entity
    /// each tick, but the same for all sites, so that the steps of a formula are measured together.
    double Rewind(uint32_t measurements) {
        const double weight = Gap;
        Measured += measurements;
        Measured -= Measured > 1U << 30 ? 1U << 29 : 0;
        const uint32_t longest = Measured < 1024 ? 1 : Measured < 4096 ? Measured / 4 - 255 : 1024;
        Countdown = Gap = static_cast<int32_t>(1 + (Measured * 0x9E3779B9U >> 16) % longest);
        return weight;
    }
};

struct Tables {
    static constexpr int SlotBits = 12;
    std::array<Slot, size_t{1} << SlotBits> Slots;
    Shadows Recent;

    static constexpr size_t HomeOf(uint64_t key) {
        return static_cast<size_t>(key * 0x9E3779B97F4A7C15U >> (64 - SlotBits));
    }
};

enum class Mode : uint8_t {
    /// In the user's code.
    Free,
    /// Inside an operation, whose own operations are not looked at.
    Quiet,
    /// Inside a scope whose operations are being measured.
    Measuring
};

struct Thread {
    Mode Is = Mode::Free;
    bool HasEnded = false;
    /// The results that have left the range in this operation, and in float mode the first of them.
    uint64_t Escapes = 0;
    Example Escaped;
    Tables* Own = nullptr;
    /// The user's latest operation.
    Site* Last = nullptr;
    /// The scope that is being measured, how many runs that stands for, and how far it has come.
    Site* Open = nullptr;
    double Weight = 0;
    int Order = 0;
    /// In a field statement, what picks the entities to measure, and how many it has picked.
    uint32_t Phase = 0;
    uint32_t Entities = 0;
};

TNX_SHARED inline constinit thread_local Thread Current;

/// Holds the lock, and leaves the caller's float flags, traps and errno as they are.
class Recording {
public:
    Recording() : m_Guard(Log::Get().Lock) { std::feholdexcept(&m_Environment); }
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;
    ~Recording() {
        std::fesetenv(&m_Environment);
        errno = m_Errno;
    }

private:
    int m_Errno = errno;
    std::lock_guard<std::mutex> m_Guard;
    std::fenv_t m_Environment{};
};

TNX_INLINE uint64_t KeyOf(const Place& place, Op op) {
    const uint64_t position =
        uint64_t{place.line()} << 24 | uint64_t{place.column()} << 8 | static_cast<uint64_t>(op);
    return reinterpret_cast<uintptr_t>(place.file_name()) + position * 0xD1B54A32D192ED03U;
}

/// This thread's slot for a place, which is made if need be. An ended thread has none.
[[gnu::noinline]] inline Slot* SlotAt(Place place, Op op) {
    Thread& thread = Current;
    if (thread.Own == nullptr) {
        if (thread.HasEnded) {
            return nullptr;
        }
        static thread_local const struct Owner {
            ~Owner() {
                delete Current.Own;
                Current.Own = nullptr;
                Current.HasEnded = true;
            }
        } owner;
        thread.Own = new Tables;
    }
    // In a crowded table the last slot that is tried gives way, and its site starts afresh.
    auto& slots = thread.Own->Slots;
    const uint64_t key = KeyOf(place, op);
    size_t at = Tables::HomeOf(key);
    for (int tries = 0; tries < 16 && slots[at].Key != key && slots[at].Key != 0; ++tries) {
        at = (at + 1) % slots.size();
    }
    if (slots[at].Key != key) {
        const Recording recording;
        slots[at] = {key,
                     IsLibrary(place.file_name())
                         ? nullptr
                         : &Log::Get().At(place.file_name(), place.line(), place.column(), op)};
    }
    return &slots[at];
}

/// Counts a run of the user's, and gives its slot if it is to be measured.
TNX_INLINE Slot* DueSlot(Thread& thread, const Place& place, Op op) {
    const uint64_t key = KeyOf(place, op);
    Slot* slot = thread.Own != nullptr ? &thread.Own->Slots[Tables::HomeOf(key)] : nullptr;
    if (slot == nullptr || slot->Key != key) [[unlikely]] {
        slot = SlotAt(place, op);
    }
    if (slot == nullptr || slot->Blamed == nullptr) [[unlikely]] {
        return nullptr;
    }
    thread.Last = slot->Blamed;
    return --slot->Countdown > 0 ? nullptr : slot;
}

/// Books the results that have left the range at `site`, or else after the user's latest operation.
[[gnu::cold, gnu::noinline]] inline void BookEscapes(Site* site, const Example& example) {
    Thread& thread = Current;
    const Recording recording;
    Log& log = Log::Get();
    // A float stays beyond the range until something brings it back, and is booked only once.
    const bool isEcho = site == nullptr && log.HasEscapes && thread.Escaped.Limit > 0;
    if (site == nullptr && !isEcho) {
        const SiteKey nowhere{"(a thread's first operation)", 0, 0, Op::Unplaced};
        const SiteKey& last = thread.Last != nullptr ? *thread.Last->Key : nowhere;
        site = &log.At(std::get<0>(last), std::get<1>(last), 0, Op::Unplaced);
    }
    if (site != nullptr) {
        site->Escapes += thread.Escapes;
        // An example with a type is one that was measured.
        if (!(site->Escaped.One > 0)) {
            site->Escaped = example;
            site->Escaped.Kind = example.One > 0 ? example.Kind : std::get<Op>(*site->Key);
        }
        log.HasEscapes = true;
    }
    thread.Escapes = 0;
    thread.Escaped = {};
}

/// Notes that `count` results have saturated.
[[gnu::cold, gnu::noinline]] inline void Escape(uint64_t count) {
    Current.Escapes += count;
    if (Current.Is == Mode::Free) {
        BookEscapes(nullptr, Current.Escaped);
    }
}

/// Notes a float that would have. What `numeric_limits` gives is no such value.
[[gnu::cold, gnu::noinline]] inline void EscapeAsFloat(double value, double limit) {
    if (std::isfinite(value) && std::fabs(value) > 1e38) {
        return;
    }
    if (Current.Escapes == 0 && !(Current.Escaped.One > 0)) {
        Current.Escaped = {.Exact = value, .Limit = limit};
    }
    Escape(Current.Escapes == 0 ? 1 : 0);
}

/// Whether an operand is a float that has left the range before.
inline bool TakesEscaped(const Run& run) {
    bool takes = false;
    for (const Value& operand : run.Operands) {
        for (const double part : operand.Base) {
            const bool isLargest = std::isfinite(part) && std::fabs(part) > 1e38;
            takes |= operand.One > 0 && !operand.IsFixed && !isLargest &&
                     !(std::fabs(part) <= operand.Limit);
        }
    }
    return takes;
}

/// Books a run that is due in `slot`, that has left the range, or that is part of a measured scope.
inline void Book(const Run& run, const Place& place, Mode mode, Slot* slot) {
    Thread& thread = Current;
    Example escaped;
    bool isEcho = false;
    {
        const Recording recording;
        const double weight = slot != nullptr ? slot->Rewind(1) : thread.Weight;
        if (mode == Mode::Measuring) {
            if (thread.Escapes > 0 && !(thread.Escaped.One > 0)) {
                escaped = BeyondRange(run);
                thread.Escaped =
                    std::fabs(escaped.Exact) <= escaped.Limit ? thread.Escaped : escaped;
            }
            thread.Open->Tallies[{thread.Order++, run.Kind}].Add(run, weight, thread.Own->Recent);
            return;
        }
        if (thread.Escapes == 0) {
            slot->Blamed->Tallies[{0, run.Kind}].Add(run, weight, thread.Own->Recent);
            return;
        }
        escaped = BeyondRange(run);
        isEcho = Log::Get().HasEscapes && TakesEscaped(run);
    }
    slot = isEcho ? nullptr : SlotAt(place, run.Kind);
    BookEscapes(slot != nullptr ? slot->Blamed : nullptr, escaped);
}

} // namespace tnx::audit

#undef TNX_SHARED
