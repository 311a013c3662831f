// Makes up calls for any function in the C header, with each array against a guard page.
#pragma once

#include "Support.h"

#include <sys/mman.h>
#include <unistd.h>

#include <cstring>
#include <span>
#include <tuple>
#include <vector>

/// Memory between two pages that fault on any access.
class Guarded {
public:
    Guarded()
        : m_Start(static_cast<char*>(
              mmap(nullptr, Size + 2 * Page(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))) {
        mprotect(m_Start + Page(), Size, PROT_READ | PROT_WRITE);
    }
    Guarded(const Guarded&) = delete;
    Guarded& operator=(const Guarded&) = delete;
    ~Guarded() { munmap(m_Start, Size + 2 * Page()); }

    /// Bytes that touch the guard before them or the one after them.
    [[nodiscard]] std::span<char> Take(size_t bytes, bool atEnd) const {
        return {m_Start + Page() + (atEnd ? Size - bytes : 0), bytes};
    }

private:
    static constexpr size_t Size = 1 << 16;
    static size_t Page() { return static_cast<size_t>(sysconf(_SC_PAGESIZE)); }
    char* m_Start;
};

/// How to make up one call.
struct Plan {
    /// How many elements each array has.
    size_t Count = 0;
    bool AtEnd = false;
    /// What to pass for the lengths instead of Count, if not zero.
    size_t BadLength = 0;
    /// The position of the pointer to spoil, if any, and whether to misalign it rather than null
    /// it.
    int Spoilt = -1;
    bool Misalign = false;
};

class Caller {
public:
    /// Calls `function`, and returns its status, or TNX_OK if it has none. An error must have left
    /// every array and the count as they were.
    template <class Result, class... Parameters>
    TnxStatus Call(std::string_view name, Result (*function)(Parameters...), const Plan& plan) {
        m_Name = name;
        m_Plan = plan;
        m_Position = 0;
        m_Arrays.clear();
        const std::tuple<Parameters...> arguments{Next<Parameters>()...};
        const std::vector<char> before = Contents();
        tnx_saturations_reset();
        if constexpr (std::is_same_v<Result, TnxStatus> && (std::is_pointer_v<Parameters> || ...)) {
            const TnxStatus status = std::apply(function, arguments);
            EXPECT_STRNE(tnx_status_message(status), tnx_status_message(-1)) << name;
            EXPECT_TRUE(status == TNX_OK || status == TNX_ERROR_BUFFER_TOO_SMALL ||
                        (Contents() == before && tnx_saturations() == 0))
                << name;
            return status;
        } else {
            std::apply(function, arguments);
            return TNX_OK;
        }
    }

private:
    static constexpr uint32_t ProgramArrays = 6;

    [[nodiscard]] std::vector<char> Contents() const {
        std::vector<char> all;
        std::ranges::for_each(m_Arrays, [&](std::span<char> array) {
            all.insert(all.end(), array.begin(), array.end());
        });
        return all;
    }

    template <class T> T Value() {
        if constexpr (std::is_same_v<T, bool>) {
            return m_Values.Bits() % 2 == 0;
        } else if constexpr (std::is_floating_point_v<T>) {
            using Limits = std::numeric_limits<T>;
            const T edges[] = {Limits::signaling_NaN(),
                               Limits::quiet_NaN(),
                               -Limits::infinity(),
                               Limits::max(),
                               Limits::denorm_min(),
                               T(-0.0),
                               T(0.39)};
            return edges[m_Values.Bits() % std::size(edges)];
        } else if constexpr (std::is_same_v<T, TnxMask>) {
            return {Array<uint32_t>(m_Plan.Count), 1};
        } else if constexpr (std::is_same_v<T, TnxChecksum>) {
            return {};
        } else if constexpr (std::is_same_v<T, TnxFrame>) {
            return {Value<TnxPositions>(), Value<TnxWorldPos>(),
                    Value<bool>() ? Array<TnxPositions>(1) : nullptr, 1 << 19};
        } else if constexpr (std::is_same_v<T, TnxPositions>) {
            return {Value<TnxVec3I64>(), Array<int32_t>(m_Plan.Count), Array<int32_t>(m_Plan.Count),
                    Array<int32_t>(m_Plan.Count)};
        } else if constexpr (std::is_same_v<T, TnxFieldPair>) {
            static const int64_t ours[] = {1, INT64_MIN}, theirs[] = {1, INT64_MAX};
            return {"field", static_cast<uint32_t>(m_Values.Bits() % 7), ours, theirs, 2, nullptr};
        } else if constexpr (std::is_same_v<T, TnxProgram>) {
            return {Array<TnxInstruction>(1), 1, 4, ProgramArrays, 1, 1};
        } else if constexpr (std::is_same_v<T, TnxOperands>) {
            return {Array<int32_t*>(ProgramArrays),
                    Array<int32_t>(1),
                    Array<TnxTable>(1),
                    60,
                    Value<bool>() ? 1U : 8U,
                    7};
        } else if constexpr (std::is_same_v<T, TnxTable>) {
            return {Array<int32_t>(m_Plan.Count), m_Plan.Count};
        } else if constexpr (std::is_same_v<T, TnxInstruction>) {
            // Most opcodes take the four outputs, and then any mix of inputs and the constant.
            T instruction{static_cast<uint8_t>(m_Values.Bits() % 128), {0, 1, 2, 3}};
            for (uint8_t& operand : std::span(instruction.operands).subspan(4)) {
                operand = std::array<uint8_t, 3>{4, 5, TNX_FIRST_CONSTANT}[m_Values.Bits() % 3];
            }
            return instruction;
        } else if constexpr (std::is_same_v<T, int32_t*>) {
            // tnx_field_check reads no element, so it gets any address.
            return m_Name == "tnx_field_run" ? Array<int32_t>(m_Plan.Count)
                                             : tnx::detail::BitCast<T>(Value<intptr_t>());
        } else if constexpr (sizeof(T) == 1) {
            return "0123456789.e-"[m_Values.Bits() % 13];
        } else {
            std::conditional_t<alignof(T) == 8, int64_t, int32_t> words[sizeof(T) / alignof(T)];
            std::ranges::generate(
                words, [&] { return m_Values.Next<std::remove_reference_t<decltype(*words)>>(); });
            return tnx::detail::BitCast<T>(words);
        }
    }

    template <class T> T* Array(size_t count) {
        const std::span<char> bytes =
            m_Memory[m_Arrays.size()].Take(count * sizeof(T), m_Plan.AtEnd);
        // Structs with padding are all inputs, and their bytes cannot be compared.
        m_Arrays.push_back(std::is_arithmetic_v<T> || std::has_unique_object_representations_v<T>
                               ? bytes
                               : bytes.first(0));
        for (size_t i = 0; i < count; ++i) {
            const T value = Value<T>();
            std::memcpy(bytes.data() + i * sizeof(T), static_cast<const void*>(&value), sizeof(T));
        }
        return reinterpret_cast<T*>(bytes.data());
    }

    template <class T> T* Pointer() {
        using Element = std::remove_const_t<std::conditional_t<std::is_void_v<T>, uint64_t, T>>;
        if constexpr (std::is_same_v<T, const char>) {
            if (m_Name == "tnx_set_backend") {
                return "no such backend";
            }
        }
        if constexpr (std::is_class_v<Element> && !std::is_same_v<Element, TnxFieldPair>) {
            return Array<Element>(1);
        } else {
            const bool single = !std::is_const_v<T> && !m_Name.starts_with("tnx_field") &&
                                !m_Name.starts_with("tnx_upload") && !m_Name.ends_with("fill") &&
                                !m_Name.starts_with("tnx_checksum_blocks") && sizeof(Element) > 1;
            const bool total = m_Name == "tnx_field_sum" || std::is_same_v<Element, size_t> ||
                               m_Name.ends_with("est") ||
                               (m_Name == "tnx_field_recenter" && m_Position > 4);
            return Array<Element>(single || (total && !std::is_const_v<T>)
                                      ? 1
                                      : m_Plan.Count * (m_Name == "tnx_upload_strided" ? 3 : 1));
        }
    }

    template <class T> T Next() {
        const bool spoilt = m_Position++ == m_Plan.Spoilt;
        if constexpr (std::is_pointer_v<T>) {
            const auto address = reinterpret_cast<uintptr_t>(Pointer<std::remove_pointer_t<T>>());
            const uintptr_t passed = !spoilt ? address : m_Plan.Misalign ? address + 1 : 0;
            return reinterpret_cast<T>(passed); // NOLINT(performance-no-int-to-ptr)
        } else if constexpr (std::is_same_v<T, size_t>) {
            // A tick has the same type, and takes any value.
            return m_Name == "tnx_upload_strided" && m_Position == 2 ? 12
                   : m_Plan.BadLength != 0                           ? m_Plan.BadLength
                                                                     : m_Plan.Count;
        } else {
            return Value<T>();
        }
    }

    Values m_Values;
    Guarded m_Memory[20];
    std::vector<std::span<char>> m_Arrays;
    std::string_view m_Name;
    Plan m_Plan;
    int m_Position = 0;
};

/// Calls `test(name, function)` for each function in the header.
template <class Test> void ForEachExport(Test test) {
#define EXPORT(name) test(std::string_view(#name), name);
#include <exports.inc>
#undef EXPORT
    (void)tnx_field_error_take();
}

/// Calls `test()` on each backend that this CPU has.
template <class Test> void OnEachBackend(Test test) {
    for (const char* backend : {"scalar", "avx2", "avx512", "neon"}) {
        if (tnx_set_backend(backend) == TNX_OK) {
            SCOPED_TRACE(backend);
            test();
        }
    }
}

/// These only compare addresses, which may be any.
inline bool IsWatch(std::string_view name) { return name.starts_with("tnx_field_watch"); }

/// These run every other export, at length.
inline bool IsSuite(std::string_view name) {
    return name == "tnx_conformance_digest" || name == "tnx_handshake_new";
}
