// A recording's bytes, and the envelope that shows that they arrived whole. Include
// <tnx/JoltBridge.h>.
#pragma once

#include <tnx/Checksum.h>
#include <tnx/detail/JoltNumbers.h>

#include <Jolt/Physics/StateRecorder.h>

#include <cstring>
#include <vector>

namespace tnx::detail {

/// A recorder over a vector: it appends to it, and reads it from the start.
class ByteRecorder final : public JPH::StateRecorder {
public:
    explicit ByteRecorder(std::vector<uint8_t>& bytes) : m_Bytes(bytes) {}

    void WriteBytes(const void* data, size_t size) override {
        const auto* const first = static_cast<const uint8_t*>(data);
        m_Bytes.insert(m_Bytes.end(), first, first + size);
    }

    /// Past the end it gives zeros.
    void ReadBytes(void* data, size_t size) override {
        m_Failed = m_Failed || size > m_Bytes.size() - m_Read;
        if (m_Failed) {
            std::memset(data, 0, size);
        } else if (size > 0) {
            std::memcpy(data, m_Bytes.data() + m_Read, size);
            m_Read += size;
        }
    }

    [[nodiscard]] bool IsEOF() const override { return m_Failed; }
    [[nodiscard]] bool IsFailed() const override { return m_Failed; }

    template <class Value> Value Take() {
        Value value{};
        Read(value);
        return value;
    }

private:
    std::vector<uint8_t>& m_Bytes;
    size_t m_Read = 0;
    bool m_Failed = false;
};

/// How many bytes the SaveState of a body or a constraint writes.
inline uint32_t StateSize(const auto& object) {
    struct Counter final : JPH::StateRecorder {
        size_t Size = 0;
        void WriteBytes(const void* /*data*/, size_t size) override { Size += size; }
        void ReadBytes(void* /*data*/, size_t /*size*/) override {}
        [[nodiscard]] bool IsEOF() const override { return false; }
        [[nodiscard]] bool IsFailed() const override { return false; }
    } counter;
    object.SaveState(counter);
    return static_cast<uint32_t>(counter.Size);
}

/// "tnx2".
inline constexpr uint32_t RecordingTag = 0x3278'6E74;
/// What the layout and the meaning of a recording depend on.
inline constexpr uint32_t RecordingBuild = JPH_VERSION_MAJOR << 24 | JPH_VERSION_MINOR << 16 |
                                           JPH_VERSION_PATCH << 8 | sizeof(JPH::Real) |
                                           (IsDeterministic ? 1 : 0);

inline uint64_t ChecksumOf(const std::vector<uint8_t>& bytes) {
    Checksum sum;
    sum.AddBytes(bytes.data(), bytes.size());
    return sum.Value();
}

inline void WriteEnvelope(JPH::StateRecorder& recorder, const std::vector<uint8_t>& contents) {
    recorder.Write(RecordingTag);
    recorder.Write(RecordingBuild);
    recorder.Write(static_cast<uint64_t>(contents.size()));
    recorder.WriteBytes(contents.data(), contents.size());
    recorder.Write(ChecksumOf(contents));
}

/// Gives what is wrong with it, or null. A recorder that is validating compares with what it is
/// asked to overwrite, so for one of those `contents` must hold the present state.
inline const char* ReadEnvelope(JPH::StateRecorder& recorder, std::vector<uint8_t>& contents) {
    const JPH::StreamIn& in = recorder;
    const auto read = [&](auto expected) {
        recorder.Read(expected);
        return expected;
    };
    if (read(RecordingTag) != RecordingTag || in.IsFailed()) {
        return "the recorder is not at the start of a recording from JoltBridge::SaveState";
    }
    if (read(RecordingBuild) != RecordingBuild) {
        return "the recording is from another version or precision of Jolt, or SimFloat mode";
    }
    const char* const damaged = "the recording is cut short or damaged";
    const uint64_t size = read(static_cast<uint64_t>(contents.size()));
    // In pieces, so that a damaged size runs into the end before it runs out of memory.
    size_t done = 0;
    while (done < size) {
        const auto piece = static_cast<size_t>((std::min)(size - done, uint64_t{16'384}));
        contents.resize((std::max)(contents.size(), done + piece));
        recorder.ReadBytes(contents.data() + done, piece);
        done += piece;
        if (in.IsFailed() || in.IsEOF()) {
            return damaged;
        }
    }
    contents.resize(done);
    const uint64_t checksum = ChecksumOf(contents);
    return read(checksum) != checksum || in.IsFailed() ? damaged : nullptr;
}

} // namespace tnx::detail
