// A character walks in a room with a slanted wall and slides along what it hits, on Fixed64
// vectors. Numerics version 1 pins its hash.
#include <tnx/Checksum.h>
#include <tnx/Text.h>
#include <tnx/Vector.h>

#include <iomanip>
#include <iostream>

using namespace tnx;

namespace {

using Point = Vec2<Fixed64>;

/// The corners, counter-clockwise. The room is convex, so each wall is a whole line.
constexpr Point Corners[] = {
    {0_fx64, 0_fx64}, {20_fx64, 0_fx64}, {12_fx64, 9_fx64}, {0_fx64, 9_fx64}};
constexpr size_t Walls = std::size(Corners);
constexpr Fixed64 Radius = 0.5_fx64;

Point InwardNormal(size_t wall) {
    return Normalize(Perpendicular(Corners[(wall + 1) % Walls] - Corners[wall])).value_or(Point());
}

Fixed64 Clearance(Point position, size_t wall) {
    return Dot(position - Corners[wall], InwardNormal(wall)) - Radius;
}

/// Moves up to the first wall in the way, and goes on along it with what is left.
Point MoveAndSlide(Point position, Point motion) {
    for (size_t bounce = 0; bounce < Walls && motion != Point(); ++bounce) {
        Fixed64 reach = 1_fx64;
        Point normal;
        for (size_t wall = 0; wall < Walls; ++wall) {
            const Fixed64 approach = -Dot(motion, InwardNormal(wall));
            const Fixed64 room = Max(Clearance(position, wall), 0_fx64);
            if (approach > room && room / approach < reach) {
                reach = room / approach;
                normal = InwardNormal(wall);
            }
        }
        position += motion * reach;
        motion = SlideAlong(motion * (1 - reach), normal);
    }
    // Rounding can leave it a unit or two inside a wall, which would add up.
    for (size_t wall = 0; wall < Walls; ++wall) {
        position -= InwardNormal(wall) * Min(Clearance(position, wall), 0_fx64);
    }
    return position;
}

} // namespace

int main() {
    Point position(5_fx64, 4_fx64);
    Angle heading = 10_deg;
    Checksum path;
    bool inside = true;
    for (uint64_t tick = 0; tick < uint64_t{30} * 512; ++tick) {
        const SimStep dt(512, tick);
        heading += Spin::FromDegrees(12) * dt;
        position = MoveAndSlide(position, Rotate(Point(6_fx64, 0_fx64), heading) * dt);
        path.Add(position.X);
        path.Add(position.Y);
        for (size_t wall = 0; wall < Walls; ++wall) {
            inside = inside && Clearance(position, wall) > -0.001_fx64;
        }
        if (tick % 2560 == 0) {
            std::cout << tick / 512 << " s: " << position << '\n';
        }
    }
    std::cout << (inside ? "never left the room" : "LEFT THE ROOM") << ", hash " << std::hex
              << std::setw(16) << std::setfill('0') << path.Value() << '\n';
    return inside && Saturations() == 0 ? 0 : 1;
}
