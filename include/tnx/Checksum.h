// Checksums of simulation state, and finding where two copies of it differ.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/Angle.h>

#include <tnx/detail/PushMacros.h>

#include <span>
#include <string>

#include <tnx/detail/PopMacros.h>

namespace tnx {
namespace detail {

/// One 32- or 64-bit number, whose byte order the library can therefore fix.
template <class T>
concept Word =
    (sizeof(T) == 4 || sizeof(T) == 8) && (IsNumber<T> || std::is_arithmetic_v<T> ||
                                           std::is_enum_v<T> || Same<T, Angle> || Same<T, Spin>);

template <Word T> constexpr uint32_t KindOf() {
    if constexpr (Same<T, Angle>) {
        return TNX_ELEMENT_KIND_ANGLE;
    } else if constexpr (!IsNumber<T>) {
        return sizeof(T) == 8     ? TNX_ELEMENT_KIND_INT64
               : Same<T, int32_t> ? TNX_ELEMENT_KIND_INT32
                                  : TNX_ELEMENT_KIND_UINT32;
    } else if constexpr (!FixedNumber<T>) {
        return TNX_ELEMENT_KIND_UINT32; // a float's bits
    } else {
        return sizeof(T) == 8  ? TNX_ELEMENT_KIND_FIXED64
               : UnitNumber<T> ? TNX_ELEMENT_KIND_FIXED_UNIT
                               : TNX_ELEMENT_KIND_FIXED32;
    }
}

} // namespace detail

/// A streaming checksum: XXH3-64 over the elements that take part, each in little-endian byte
/// order. It does not depend on how the data is split into calls.
class Checksum {
public:
    /// Appends `n` elements. A mask leaves no trace of the slots that it skips, so append its flags
    /// too.
    template <detail::Word T>
    TnxStatus Add(const T* field, size_t n, const TnxMask* mask = nullptr) {
        return (sizeof(T) == 4 ? tnx_checksum_add32 : tnx_checksum_add64)(&m_State, field, n, mask);
    }
    /// Appends a whole std::vector, std::array or std::span.
    template <class Field>
        requires requires(const Field& field) { field.data(), field.size(); }
    TnxStatus Add(const Field& field, const TnxMask* mask = nullptr) {
        return Add(field.data(), field.size(), mask);
    }
    /// Appends one value.
    template <detail::Word T> void Add(T value) { Add(&value, 1); }
    /// Appends a per-tick value as it would be stored.
    template <class T, detail::Tick Kind> void Add(const detail::Ticked<T, Kind>& value) {
        Add(value.Stored());
    }
    /// Appends bytes as they are.
    TnxStatus AddBytes(const void* bytes, size_t n) {
        return tnx_checksum_add_bytes(&m_State, bytes, n);
    }

    /// The checksum so far. More can be appended afterwards.
    [[nodiscard]] uint64_t Value() const {
        uint64_t value = 0;
        tnx_checksum_value(&m_State, &value);
        return value;
    }

private:
    TnxChecksum m_State{};
};

/// Writes the Checksum of each `blockLength` elements to `out`, which needs room for them all.
/// Peers that exchange these find the block that differs without sending the state.
template <detail::Word T>
[[nodiscard]] TnxStatus BlockChecksums(std::span<uint64_t> out, const T* field, size_t blockLength,
                                       size_t n, const TnxMask* mask = nullptr) {
    return (sizeof(T) == 4 ? tnx_checksum_blocks32 : tnx_checksum_blocks64)(
        out.data(), out.size(), field, blockLength, n, mask);
}

/// Two copies of one named field, for FindDesync. It borrows all its arguments.
template <detail::Word T>
TnxFieldPair FieldPair(const char* name, const T* ours, const T* theirs, size_t n,
                       const TnxMask* mask = nullptr) {
    return {name, detail::KindOf<T>(), ours, theirs, n, mask};
}

/// What FindDesync found.
struct Desync {
    /// TNX_OK if the fields could be compared.
    TnxStatus Status = TNX_OK;
    /// The first difference, by field and then by entity, and how many there are: 0 if none.
    TnxDesync First{};
    /// Such as "vel_x[17]: ours 1.5, theirs 1.5001; 3 differ in all", or the status's message.
    std::string Description;

    /// Whether the copies differ or could not be compared.
    explicit operator bool() const { return Status != TNX_OK || First.differing != 0; }
};

/// Compares two copies of a set of fields.
inline Desync FindDesync(std::span<const TnxFieldPair> fields) {
    Desync found;
    found.Status = tnx_desync_find(fields.data(), fields.size(), &found.First);
    if (found.Status != TNX_OK) {
        found.Description = tnx_status_message(found.Status);
    } else if (found) {
        size_t size = 0;
        tnx_desync_describe(fields.data(), fields.size(), nullptr, 0, &size);
        found.Description.resize(size - 1);
        tnx_desync_describe(fields.data(), fields.size(), found.Description.data(), size, nullptr);
    }
    return found;
}

} // namespace tnx
