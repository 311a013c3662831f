// Checksums of simulation state, and finding where two copies of it differ.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/Angle.h>
#include <tnx/detail/Active.h>

#include <tnx/detail/PushMacros.h>

#include <span>
#include <string>

#include <tnx/detail/PopMacros.h>

namespace tnx {

template <class T> struct Vec2;
template <class T> struct Vec3;
template <class U> struct QuatImpl;
struct Random;

namespace detail {

template <class U> class QuatTurn;

/// One 32- or 64-bit number, whose byte order the library can therefore fix.
template <class T>
concept Word =
    (sizeof(T) == 4 || sizeof(T) == 8) && (IsNumber<T> || std::is_arithmetic_v<T> ||
                                           std::is_enum_v<T> || Same<T, Angle> || Same<T, Spin>);

/// A bool, or an integer or enumeration of one or two bytes.
template <class T>
concept SmallInteger = sizeof(T) <= 2 && (std::is_integral_v<T> || std::is_enum_v<T>);

/// The size of the words of a type that is nothing but several of them, and otherwise 0.
template <class T> inline constexpr size_t WordSizeIn = 0;
template <Word T> inline constexpr size_t WordSizeIn<Vec2<T>> = sizeof(T);
template <Word T> inline constexpr size_t WordSizeIn<Vec3<T>> = sizeof(T);
template <Word U> inline constexpr size_t WordSizeIn<QuatImpl<U>> = sizeof(U);
template <> inline constexpr size_t WordSizeIn<Random> = sizeof(uint64_t);
template <class T> concept Words = WordSizeIn<T> != 0;

template <class T> concept Summable = Word<T> || SmallInteger<T> || Words<T>;

template <Word T> constexpr uint32_t KindOf() {
    if constexpr (Same<T, Angle>) {
        return TNX_ELEMENT_KIND_ANGLE;
    } else if constexpr (!IsNumber<T>) {
        return sizeof(T) == 8     ? TNX_ELEMENT_KIND_INT64
               : Same<T, int32_t> ? TNX_ELEMENT_KIND_INT32
                                  : TNX_ELEMENT_KIND_UINT32;
    } else if constexpr (!FixedNumber<T>) {
        return sizeof(T) == 8 ? TNX_ELEMENT_KIND_INT64 : TNX_ELEMENT_KIND_UINT32; // a float's bits
    } else if constexpr (FineNumber<T>) {
        return TNX_ELEMENT_KIND_FIXED_FINE;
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
    /// The same for vectors, quaternions or generators: the parts of each, in order.
    template <detail::Words T>
    TnxStatus Add(const T* field, size_t n, const TnxMask* mask = nullptr) {
        constexpr size_t words = sizeof(T) / detail::WordSizeIn<T>;
        const auto add = detail::WordSizeIn<T> == 4 ? tnx_checksum_add32 : tnx_checksum_add64;
        if (n > PTRDIFF_MAX / sizeof(T)) {
            return TNX_ERROR_TOO_LONG;
        }
        if (mask == nullptr) {
            return add(&m_State, field, n * words, nullptr);
        }
        if (n > 0 && reinterpret_cast<uintptr_t>(field) % alignof(T) != 0) {
            return TNX_ERROR_MISALIGNED;
        }
        return detail::ForEachActive(field != nullptr, n, mask,
                                     [&](size_t i) { add(&m_State, field + i, words, nullptr); });
    }
    /// The same for small integers, each in its own size. A bool is one byte, 0 or 1.
    template <detail::SmallInteger T>
    TnxStatus Add(const T* field, size_t n, const TnxMask* mask = nullptr) {
        return n > PTRDIFF_MAX / sizeof(T) ? TNX_ERROR_TOO_LONG
                                           : AddSmall<sizeof(T)>(field, field != nullptr, n, mask);
    }
    /// Appends a std::vector<bool>, which has no array behind it.
    template <class Bits>
        requires requires(Bits bits) { bits.flip(), bits.size(), bits.begin(); }
    TnxStatus Add(const Bits& bits, const TnxMask* mask = nullptr) {
        return AddSmall<1>(bits, true, bits.size(), mask);
    }
    /// Appends a whole std::vector, std::array or std::span.
    template <class Field>
        requires requires(const Field& field) { field.data(), field.size(); }
    TnxStatus Add(const Field& field, const TnxMask* mask = nullptr) {
        return Add(field.data(), field.size(), mask);
    }
    /// Appends one value.
    template <detail::Summable T> void Add(T value) { Add(&value, 1); }
    /// Appends `FromAxisAngle(axis, spin * dt)` as the rotation alone.
    template <class U> void Add(const detail::QuatTurn<U>& turn) { Add(turn.Stored()); }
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
    template <size_t Size, class Field>
    TnxStatus AddSmall(const Field& field, bool isSet, size_t n, const TnxMask* mask) {
        uint8_t packed[256] = {};
        size_t filled = 0;
        const TnxStatus status = detail::ForEachActive(isSet, n, mask, [&](size_t i) {
            for (size_t byte = 0; byte < Size; ++byte) {
                packed[filled++] =
                    static_cast<uint8_t>(static_cast<uint16_t>(field[i]) >> 8 * byte);
            }
            if (filled == sizeof packed) {
                AddBytes(packed, filled);
                filled = 0;
            }
        });
        return status == TNX_OK ? AddBytes(packed, filled) : status;
    }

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
