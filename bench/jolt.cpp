// Push plus pull of 10,000 awake bodies, beside a loop over BodyInterface and beside Jolt's step.
// The three change each other's input, so they are timed in turn within one simulation. Prints
// JSON: the best microseconds for each, with all or none of the bodies touched.
#include "OnAvx2.h"
#include "Physics.h"

#include <chrono>
#include <cstdio>
#include <map>
#include <string>

using namespace tnx;

namespace {

void PushByHand(Physics& physics, const std::vector<JPH::BodyID>& ids, const Boxes& b) {
    const auto at = [](const auto& axes, size_t i) {
        return ToJolt(SimVec3(axes[0][i], axes[1][i], axes[2][i]));
    };
    for (size_t i = 0; i < ids.size(); ++i) {
        physics.Bodies().SetLinearAndAngularVelocity(ids[i], at(b.Velocity, i), at(b.Spin, i));
    }
}

/// Plain casts, as an engine would write them, rather than the library's exact conversions.
void PullByHand(Physics& physics, const std::vector<JPH::BodyID>& ids, Boxes& b) {
    const auto fixed = [](auto value) {
        return SimFloat::FromRaw(static_cast<int32_t>(value * 10'000));
    };
    for (size_t i = 0; i < ids.size(); ++i) {
        JPH::RVec3 position;
        JPH::Quat rotation;
        JPH::Vec3 velocity;
        JPH::Vec3 spin;
        physics.Bodies().GetPositionAndRotation(ids[i], position, rotation);
        physics.Bodies().GetLinearAndAngularVelocity(ids[i], velocity, spin);
        for (JPH::uint axis = 0; axis < 3; ++axis) {
            b.Position[axis][i] = fixed(position[axis]);
            b.Velocity[axis][i] = fixed(velocity[axis]);
            b.Spin[axis][i] = fixed(spin[axis]);
        }
        for (JPH::uint k = 0; k < 4; ++k) {
            b.Rotation[k][i] =
                SimUnit::FromRaw(static_cast<int32_t>(rotation.GetXYZW()[k] * 0x1p20F));
        }
    }
}

} // namespace

int main() {
    const JoltRuntime runtime;
    Physics physics(0);
    JPH::PhysicsSettings settings;
    settings.mAllowSleeping = false;
    physics.System.SetPhysicsSettings(settings);
    std::vector<JPH::BodyID> ids;
    ids.reserve(10'000);
    for (int i = 0; i < 10'000; ++i) {
        ids.push_back(physics.AddBox(ToJoltPosition(SimVec3(i % 100 * 2, 0.5f, i / 100 * 2))));
    }
    physics.System.OptimizeBroadPhase();
    JoltBridge bridge(physics.System);
    Boxes boxes(ids.size());
    bridge.Pull(ids, boxes.Fields());

    std::map<std::string, double> best;
    const auto time = [](auto work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
            .count();
    };
    const auto note = [&](const std::string& name, double us) {
        best[name] = best.contains(name) ? std::min(best[name], us) : us;
    };
    for (int step = 0; step < 120; ++step) {
        const bool byHand = step % 3 == 0;
        const bool touched = step % 3 != 1;
        for (SimFloat& speed : boxes.Velocity[0]) {
            speed += touched ? SimFloat(0.1f) : SimFloat(0);
        }
        const double push = time([&] {
            byHand ? PushByHand(physics, ids, boxes) : void(bridge.Push(ids, boxes.Fields()));
        });
        note("step", time([&] { physics.Step(); }));
        const double pull = time([&] {
            byHand ? PullByHand(physics, ids, boxes) : void(bridge.Pull(ids, boxes.Fields()));
        });
        note(byHand    ? "by hand"
             : touched ? "bridge, all touched"
                       : "bridge, none touched",
             push + pull);
        bridge.Pull(ids, boxes.Fields());
    }
    const char* separator = "{";
    for (const auto& [name, us] : best) {
        std::printf("%s\"%s\": %.1f", std::exchange(separator, ", "), name.c_str(), us);
    }
    std::puts("}");
}
