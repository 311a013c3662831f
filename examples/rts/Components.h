// The storage of a small ECS: units in chunks, and components that are bound to a chunk and advance
// through it.
#pragma once

#include <tnx/FieldProxy.h>

#include <array>

namespace rts {

using namespace tnx;

inline constexpr size_t ChunkSize = 2000;

enum Flag : uint32_t { Alive = 1, Blue = 2, Firing = 4, Dirty = 8 };

/// One array for each field of 2,000 units. It is plain data, so a copy of it is a snapshot.
struct Chunk {
    template <class T> using Field = std::array<T, ChunkSize>;
    Field<uint32_t> Flags{};
    Field<SimFloat> X, Y, VelocityX, VelocityY;
    Field<Angle> Heading;
    Field<int32_t> Health{};
    Field<SimFloat> Cooldown, Stamina;
    /// The index, among all units, of the nearest enemy. A unit that sees none has its own.
    Field<uint32_t> Target{};
};

/// The components of a run of living units.
template <FieldWidth W> struct Units {
    /// How many units a statement covers.
    static constexpr size_t Lanes = W == FieldWidth::Scalar ? 1 : ChunkSize / 2;

    FieldProxy<uint32_t, W> Flags;
    FieldVec2<SimFloat, W> Position, Velocity;
    FieldProxy<Angle, W> Heading;
    FieldProxy<int32_t, W> Health;
    FieldProxy<SimFloat, W> Cooldown, Stamina;
    FieldProxy<const uint32_t, W> Target;

    void Bind(Chunk& chunk) {
        if constexpr (W == FieldWidth::Scalar) {
            BindRun(chunk);
        } else {
            BindRun(chunk, Lanes, MaskOf(chunk.Flags.data(), Alive));
        }
        // What a spectator sees. Any store to these makes the unit dirty.
        Position.MarkWrites(chunk.Flags.data(), Dirty);
        Heading.MarkWrites(chunk.Flags.data(), Dirty);
        Health.MarkWrites(chunk.Flags.data(), Dirty);
    }

    void Advance() {
        const auto advance = [](auto&... components) { (components.Advance(Lanes), ...); };
        advance(Flags, Position, Velocity, Heading, Health, Cooldown, Stamina, Target);
    }

private:
    void BindRun(Chunk& chunk, auto... run) {
        Flags.Bind(chunk.Flags.data(), run...);
        Position.Bind(chunk.X.data(), chunk.Y.data(), run...);
        Velocity.Bind(chunk.VelocityX.data(), chunk.VelocityY.data(), run...);
        Heading.Bind(chunk.Heading.data(), run...);
        Health.Bind(chunk.Health.data(), run...);
        Cooldown.Bind(chunk.Cooldown.data(), run...);
        Stamina.Bind(chunk.Stamina.data(), run...);
        Target.Bind(chunk.Target.data(), run...);
    }
};

} // namespace rts
