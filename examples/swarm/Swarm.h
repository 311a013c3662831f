// A swarm that circles the origin under gravity, drag and steering, and bounces off the ground.
#pragma once

#include <tnx/Checksum.h>
#include <tnx/FieldProxy.h>
#include <tnx/Random.h>

#include <array>
#include <vector>

namespace swarm {

using namespace tnx;

inline constexpr uint32_t TickRate = 512;
inline constexpr uint32_t Active = 1;

template <FieldWidth W> using Vectors = FieldVec3<SimFloat, W>;

/// The gameplay code. It is the same at every width, and with TNX_DETERMINISM on or off.
template <FieldWidth W>
void Update(Vectors<W> pos, Vectors<W> vel, Vectors<W> force, FieldProxy<SimFloat, W> phase,
            SimStep dt) {
    phase += 1.5f * dt;
    phase = (phase > 6.2832f).Choose(phase - 6.2832f, phase);

    const Local<SimFloat, W> pull = 6 / (Sqrt(pos.X * pos.X + pos.Z * pos.Z) + 1);
    force.X = 2 * Cos(phase) - pos.X * pull;
    force.Y = -9.81f;
    force.Z = 2 * Sin(phase) - pos.Z * pull;

    vel.X += force.X * dt;
    vel.Y += force.Y * dt;
    vel.Z += force.Z * dt;
    Advance(pos.X, vel.X, 0.1f, dt); // pos += vel * dt; vel -= vel * 0.1f * dt
    Advance(pos.Y, vel.Y, 0.1f, dt);
    Advance(pos.Z, vel.Z, 0.1f, dt);

    vel.Y = (pos.Y < 0).Choose(Abs(vel.Y), vel.Y);
}

class World {
public:
    explicit World(size_t count) : m_Flags(count), m_Phase(count) {
        Random random(2027);
        for (uint32_t& flags : m_Flags) {
            flags = random.Int(0, 9) == 0 ? 0 : Active;
        }
        for (size_t axis = 0; axis < 3; ++axis) {
            m_Pos[axis].resize(count);
            m_Vel[axis].resize(count);
            m_Force[axis].resize(count);
            random.Fill(m_Pos[axis].data(), axis == 1 ? 0 : -100, 100, count);
            random.Fill(m_Vel[axis].data(), -5, 5, count);
        }
        random.Fill(m_Phase.data(), 0, 6, count);
    }

    template <FieldWidth W = FieldWidth::WideMask> FieldReport Tick(uint64_t tick) {
        const SimStep dt(TickRate, tick);
        return ForEachBlock<W>(
            m_Flags.size(), TnxMask{m_Flags.data(), Active}, [&](FieldBlock<W> block) {
                const auto vectors = [&](Axes& axes) {
                    return Vectors<W>{block(axes[0]), block(axes[1]), block(axes[2])};
                };
                Update(vectors(m_Pos), vectors(m_Vel), vectors(m_Force), block(m_Phase), dt);
            });
    }

    [[nodiscard]] uint64_t Hash() const {
        Checksum sum;
        sum.Add(m_Flags);
        sum.Add(m_Phase);
        for (size_t axis = 0; axis < 3; ++axis) {
            sum.Add(m_Pos[axis]);
            sum.Add(m_Vel[axis]);
        }
        return sum.Value();
    }

private:
    using Axes = std::array<std::vector<SimFloat>, 3>;

    std::vector<uint32_t> m_Flags;
    std::vector<SimFloat> m_Phase;
    Axes m_Pos;
    Axes m_Vel;
    Axes m_Force;
};

} // namespace swarm
