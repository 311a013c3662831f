// A third-person slice: a character who slides along walls, a camera that keeps out of them, and a
// hitscan weapon. The same source runs with and without TNX_DETERMINISM.
#include <tnx/Checksum.h>
#include <tnx/Curve.h>
#include <tnx/Geometry.h>
#include <tnx/Text.h>
#include <tnx/Transform.h>

#include <iomanip>
#include <iostream>

using namespace tnx;

namespace {

constexpr uint32_t Hz = 128;
constexpr SimFloat Radius = 0.4f;
constexpr SimVec3 Chest(0, 1.4f, 0);
constexpr SimDir3 Up(0, 1, 0);
constexpr SimDir3 Ahead(0, 0, 1);

constexpr SimPlane Ground{{0, 0, 0}, Up};
constexpr SimBox Walls[] = {{{14, 0, 12}, {24, 3, 13}},
                            {{27, 0, 16}, {28, 4, 26}},
                            {{10.5f, 0, 26}, {13, 5, 27.5f}},
                            {{6, 0, 8}, {7, 5, 32}}};
constexpr SimVec3 Route[] = {{10, 0, 10}, {27, 0, 14}, {29, 0, 30}, {9, 0, 28}};

struct Character {
    SimTransform Body{Route[0], {}};
    SimVec3 Velocity;
    size_t Goal = 1;

    [[nodiscard]] SimSphere Hull() const { return {Body.Position + Chest, Radius}; }

    void Update(SimStep dt) {
        if (Distance(Body.Position, Route[Goal]) < 1) {
            Goal = (Goal + 1) % std::size(Route);
        }
        const SimDir3 way = Normalize(Route[Goal] - Body.Position).value_or(Ahead);
        Velocity = MoveToward(Velocity, way * 5, 30 * dt);
        Body.Position += Velocity * dt;
        Body.Rotation =
            Body.Rotation.TurnToward(SimQuat::LookRotation(way), Spin::FromDegrees(270) * dt);
        for (const SimBox& wall : Walls) {
            SlideAlongWall(wall);
        }
    }

    void SlideAlongWall(const SimBox& wall) {
        if (Overlaps(wall, Hull())) {
            const SimVec3 away = Hull().Center - ClosestPoint(wall, Hull().Center);
            const SimDir3 normal = Normalize(away).value_or(Up);
            Body.Position += normal * (Radius - Length(away));
            Velocity -= normal * Min(Dot(Velocity, normal), 0);
        }
    }
};

/// How far a ray gets through the level.
SimFloat Clearance(const SimRay& ray, SimFloat reach) {
    const auto stopAt = [&](const auto& shape) {
        if (const auto hit = Raycast(ray, shape, reach)) {
            reach = hit->Distance;
        }
    };
    stopAt(Ground);
    for (const SimBox& wall : Walls) {
        stopAt(wall);
    }
    return reach;
}

struct Camera {
    SimVec3 Focus = Route[0] + Chest;
    SimVec3 FocusVelocity;
    Angle Yaw;
    SimFloat YawVelocity;
    SimFloat Boom = 4;
    SimTransform View;

    void Follow(const Character& character, SimStep dt) {
        const SimDir3 facing = TransformDirection(character.Body, Ahead);
        SmoothDamp(Focus, FocusVelocity, character.Hull().Center, 0.05f, dt);
        SmoothDamp(Yaw, YawVelocity, Angle::Atan2(facing.X, facing.Z), 0.6f, dt);
        // It looks down further as the character speeds up.
        const Angle pitch = Lerp(10_deg, 20_deg, SmoothStep(0, 5, Length(character.Velocity)));
        View.Rotation = SimQuat::FromEuler(pitch, Yaw, 0_deg);
        // The boom snaps in before a wall, and eases out again.
        const SimRay back{Focus, -TransformDirection(View, Ahead)};
        Boom = Min(MoveToward(Boom, 4, 2 * dt), Clearance(back, 5) * 0.9f);
        View.Position = Focus + back.Direction * Boom;
    }
};

struct Weapon {
    SimCurve<> DamageByRange{{0, 40}, {8, 40}, {30, 10}};
    int Hits = 0;
    SimFloat Damage;

    void Fire(SimVec3 muzzle, const SimCapsule& target) {
        const SimRay shot{muzzle, Normalize(target.B - muzzle).value_or(Ahead)};
        if (const auto hit = Raycast(shot, target, Clearance(shot, 100))) {
            ++Hits;
            Damage += DamageByRange.At(hit->Distance);
        }
    }
};

} // namespace

int main() {
    Character character;
    Camera camera;
    Weapon weapon;
    constexpr SimCapsule dummy{{18, 0.3f, 21}, {18, 1.5f, 21}, 0.3f};
    Checksum history;
    bool isClear = true;
    for (uint64_t tick = 1; tick <= uint64_t{20} * Hz; ++tick) {
        const SimStep dt(Hz, tick);
        character.Update(dt);
        camera.Follow(character, dt);
        if (tick % (Hz / 2) == 0) {
            weapon.Fire(TransformPoint(character.Body, {0.2f, 1.3f, 0.3f}), dummy);
        }

        for (const SimBox& wall : Walls) {
            isClear = isClear &&
                      !Overlaps(wall, SimSphere{character.Hull().Center, Radius - 0.001f}) &&
                      !Overlaps(wall, SimSphere{camera.View.Position, 0});
        }
        history.Add(character.Body.Position);
        history.Add(camera.View.Position);
        history.Add(weapon.Damage);
        if (tick % (uint64_t{2} * Hz) == 0) {
            std::cout << tick / Hz << " s: character " << character.Body.Position << ", camera "
                      << camera.View.Position << ", boom " << camera.Boom << ", hits "
                      << weapon.Hits << ", damage " << weapon.Damage << '\n';
        }
    }
    std::cout << (isClear && Saturations() == 0 ? "stayed clear" : "WENT WRONG") << ", hash "
              << std::hex << std::setw(16) << std::setfill('0') << history.Value() << '\n';
    return isClear && Saturations() == 0 ? 0 : 1;
}
