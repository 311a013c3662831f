// Two armies at 60 Hz. Everything but the search for the nearest enemy is field statements.
#pragma once

#include "Components.h"

#include <tnx/Checksum.h>
#include <tnx/Random.h>

#include <vector>

namespace rts {

inline constexpr uint32_t TickRate = 60;
inline constexpr size_t UnitCount = 10 * ChunkSize;
/// The field is a square of this many metres, with the red army on its left.
inline constexpr int Side = 512;

/// Where all units stood at the start of the tick. Units gather from this and write their chunks,
/// so no result depends on the order in which they run.
struct Board {
    std::vector<uint32_t> Flags = std::vector<uint32_t>(UnitCount);
    std::vector<SimFloat> X = std::vector<SimFloat>(UnitCount);
    std::vector<SimFloat> Y = std::vector<SimFloat>(UnitCount);

    [[nodiscard]] FieldVec2<const SimFloat, FieldWidth::Wide> Positions() const {
        return {{X.data(), UnitCount}, {Y.data(), UnitCount}};
    }
};

template <FieldWidth W> void Fight(const Units<W>& unit, const Board& board, SimStep dt) {
    const Local foe = Gather(board.Flags, unit.Target);
    const Local engaged = (foe & Alive) != 0 && ((foe ^ unit.Flags) & Blue) != 0;
    const Local isBlue = (unit.Flags & Blue) != 0;
    const Local gap = engaged.Choose(Gather(board.Positions(), unit.Target) - unit.Position,
                                     VectorOf(isBlue.Choose(-20, 20), 0));
    const Local distance = Length(gap);

    // Turn, and steer.
    const Local bearing = Angle::Atan2(gap.Y, gap.X);
    const Where turning(unit.Heading != bearing);
    turning(unit.Heading) = unit.Heading.TurnToward(bearing, Spin::FromDegrees(120) * dt);
    const Local forward = VectorOf(Cos(unit.Heading), Sin(unit.Heading));
    const Local speed = (distance > 5).Choose(1 + 2 * unit.Stamina, 0);
    unit.Velocity += ClampLength(forward * speed - unit.Velocity, 4 * dt);
    const Where moving(unit.Velocity != SimVec2());
    moving(unit.Position) += unit.Velocity * dt;

    // Fire. A shot is a spray, which hurts every enemy in range who faces the shooter.
    const Local inRange = engaged && distance < 7;
    unit.Cooldown = Max(unit.Cooldown - dt, 0);
    const Local fires = inRange && unit.Cooldown == 0 && Dot(gap, forward) > 0.9f * distance;
    unit.Cooldown = fires.Choose(0.81f, unit.Cooldown);
    unit.Flags = fires.Choose(unit.Flags | Firing, unit.Flags & ~Firing);

    // Take damage, and die.
    const Where hit(inRange && (foe & Firing) != 0);
    hit(unit.Health) -= (isBlue.Choose(16, 14) - distance).RoundToInt();
    unit.Flags = (unit.Health > 0).Choose(unit.Flags, unit.Flags & ~(Alive | Firing));
}

/// A slow system, which runs on every eighth tick.
template <FieldWidth W> void Tire(const Units<W>& unit, SimStep dt) {
    unit.Stamina = Clamp(unit.Stamina + (0.1f - Length(unit.Velocity) * 0.05f) * dt, 0, 1);
}

class Battle {
public:
    Battle() {
        Random random(16);
        for (size_t i = 0; i < UnitCount; ++i) {
            Chunk& chunk = m_Chunks[i / ChunkSize];
            const size_t slot = i % ChunkSize;
            const bool isBlue = i % 2 == 1;
            const SimFloat depth = random.Range(SimFloat(6), SimFloat(60));
            chunk.Flags[slot] = isBlue ? Alive | Dirty | Blue : Alive | Dirty;
            chunk.X[slot] = Side / 2 + (isBlue ? depth : -depth);
            chunk.Y[slot] = random.Range(SimFloat(16), SimFloat(Side - 16));
            chunk.Heading[slot] = isBlue ? 180_deg : 0_deg;
            chunk.Health[slot] = 100;
            chunk.Cooldown[slot] = random.Range(SimFloat(0), SimFloat(1));
            chunk.Stamina[slot] = 1;
        }
    }

    /// Runs the systems. `search` gives each unit its target.
    template <FieldWidth W = FieldWidth::WideMask, class Search>
    void Tick(uint64_t tick, Search&& search) {
        const SimStep dt(TickRate, tick);
        Publish<W == FieldWidth::Scalar ? W : FieldWidth::Wide>();
        if (tick % 16 == 0) {
            search(m_Board, m_Chunks);
        }
        Units<W> units;
        for (Chunk& chunk : m_Chunks) {
            units.Bind(chunk);
            for (size_t first = 0; first < ChunkSize; first += units.Lanes, units.Advance()) {
                if (W == FieldWidth::Scalar && (chunk.Flags[first] & Alive) == 0) {
                    continue;
                }
                if (tick % 8 == 0) {
                    Tire(units, dt.Every(8));
                }
                Fight(units, m_Board, dt);
            }
        }
    }

    /// Calls `send(index, chunk, slot)` for each unit that has changed since the last call.
    template <class Send> void Replicate(Send send) {
        for (size_t number = 0; number < m_Chunks.size(); ++number) {
            Chunk& chunk = m_Chunks[number];
            m_Dirty.clear();
            ForEachBlock(ChunkSize, [&](auto block) {
                Where((block(chunk.Flags) & Dirty) != 0).AppendIndices(m_Dirty, block.Begin);
                block(chunk.Flags) &= ~Dirty;
            });
            for (const uint32_t slot : m_Dirty) {
                send(number * ChunkSize + slot, chunk, slot);
            }
        }
    }

    /// How many units of a side are alive.
    [[nodiscard]] size_t Survivors(bool isBlue) const {
        size_t count = 0;
        for (const Chunk& chunk : m_Chunks) {
            ForEachBlock(ChunkSize, [&](auto block) {
                count += CountWhere((block(chunk.Flags) & (Alive | Blue)) ==
                                    (isBlue ? Alive | Blue : +Alive));
            });
        }
        return count;
    }

    [[nodiscard]] uint64_t Hash() const {
        Checksum sum;
        const auto add = [&](const auto&... fields) { (sum.Add(fields), ...); };
        for (const Chunk& c : m_Chunks) {
            add(c.Flags, c.X, c.Y, c.VelocityX, c.VelocityY, c.Heading, c.Health, c.Cooldown,
                c.Stamina, c.Target);
        }
        return sum.Value();
    }

    [[nodiscard]] const std::vector<Chunk>& Chunks() const { return m_Chunks; }

private:
    template <FieldWidth W> void Publish() {
        for (size_t number = 0; number < m_Chunks.size(); ++number) {
            const Chunk& chunk = m_Chunks[number];
            const size_t first = number * ChunkSize;
            ForEachBlock<W>(ChunkSize, [&](auto block) {
                block(&m_Board.Flags[first]) = block(chunk.Flags);
                block(&m_Board.X[first], &m_Board.Y[first]) = block(chunk.X, chunk.Y);
            });
        }
    }

    std::vector<Chunk> m_Chunks = std::vector<Chunk>(UnitCount / ChunkSize);
    Board m_Board;
    std::vector<uint32_t> m_Dirty;
};

} // namespace rts
