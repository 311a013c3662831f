// A tank shells a lorry, in float code that has only had its types changed. It knows nothing of the
// audit.
#include <tnx/SimVector.h>

using namespace tnx;

namespace {

constexpr SimFloat Gravity = 9.81f;

struct Body {
    SimVec2 Position;
    SimVec2 Velocity;
    SimFloat Mass;
};

Body Fire(SimFloat speed, SimFloat range) {
    const SimFloat square = speed * speed;
    const SimFloat root = Sqrt(square * square - Gravity * Gravity * range * range);
    const Angle pitch = Angle::Atan2(square - root, Gravity * range);
    return {{0, 1}, Rotate(SimVec2(speed, 0), pitch), 8};
}

void Push(Body& body, SimVec2 impulse) { body.Velocity += impulse * (1 / body.Mass); }

} // namespace

int main() {
    Body lorry{{36, 0}, {}, 1500};
    Body shell = Fire(40, lorry.Position.X);
    for (uint64_t tick = 0; tick < 900; ++tick) {
        const SimStep dt(60, tick);
        shell.Velocity.Y -= Gravity * dt;
        shell.Position += shell.Velocity * dt;
        if (shell.Position.Y < 0) {
            Push(lorry, SimVec2(shell.Velocity.X * shell.Mass, 0));
            shell = Fire(40, lorry.Position.X);
        }
        lorry.Velocity *= SimFloat(0.998f);
        lorry.Position += lorry.Velocity * dt;
    }
}
