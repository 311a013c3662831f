// Whole updates, as gameplay programmers write them. Every contender compiles this same text:
// `f(i)` is field number `i`, and `Named` the type of an intermediate value.
#pragma once

#include <cstddef>

/// The first `Written` of an update's `Fields` change, and the last `Positive` are never negative.
template <size_t All, size_t Changed, size_t Unsigned = 0> struct Shape {
    static constexpr size_t Fields = All;
    static constexpr size_t Written = Changed;
    static constexpr size_t Positive = Unsigned;
};

// A peer's update must become one loop.
#define UPDATE(name)                                                                               \
    static constexpr const char* Name = name;                                                      \
    template <class Named> [[gnu::always_inline]] static void Run(auto f, auto dt)

struct Drift : Shape<6, 6> {
    UPDATE("drift") {
        for (size_t axis = 0; axis < 3; ++axis) {
            auto&& pos = f(axis);
            auto&& vel = f(axis + 3);
            pos += vel * dt;
            vel -= vel * 0.3f * dt;
        }
    }
};

struct Springs : Shape<9, 6> {
    UPDATE("springs") {
        for (size_t axis = 0; axis < 3; ++axis) {
            auto&& pos = f(axis);
            auto&& vel = f(axis + 3);
            vel += ((f(axis + 6) - pos) * 12.5f - vel * 1.8f) * dt;
            pos += vel * dt;
        }
    }
};

struct Seek : Shape<7, 4, 1> {
    UPDATE("seek") {
        auto&& x = f(0);
        auto&& y = f(1);
        auto&& vx = f(2);
        auto&& vy = f(3);
        auto&& mass = f(6);
        const Named dx = f(4) - x;
        const Named dy = f(5) - y;
        const Named distance = Sqrt(dx * dx + dy * dy);
        const Named scale = Choose(distance < 10, distance * 0.8f, 8) / Max(distance, 0.01f);
        vx += Clamp(dx * scale - vx, -5, 5) / mass * dt;
        vy += Clamp(dy * scale - vy, -5, 5) / mass * dt;
        x += vx * dt;
        y += vy * dt;
    }
};

struct Debris : Shape<5, 5, 1> {
    UPDATE("debris") {
        auto&& x = f(0);
        auto&& y = f(1);
        auto&& vx = f(2);
        auto&& vy = f(3);
        auto&& life = f(4);
        vy -= 9.81f * dt;
        vx -= vx * Abs(vx) * 0.02f * dt;
        x += vx * dt;
        y += vy * dt;
        vy = Choose(y < -15, Abs(vy) * 0.6f, vy);
        y = Max(y, -15);
        life = Max(life - dt, 0);
    }
};

struct Boats : Shape<6, 4, 1> {
    UPDATE("boats") {
        auto&& x = f(0);
        auto&& y = f(1);
        auto&& heading = f(2);
        auto&& speed = f(3);
        heading += f(4) * 0.05f * dt;
        speed = Lerp(speed, f(5), 0.7f * dt);
        x += Cos(heading) * speed * dt;
        y += Sin(heading) * speed * dt;
    }
};

struct Vitals : Shape<5, 4, 4> {
    UPDATE("vitals") {
        auto&& cooldown = f(0);
        auto&& health = f(1);
        auto&& shield = f(2);
        auto&& poison = f(3);
        health = Clamp(health + (f(4) - poison) * dt, 0, 100);
        poison *= 1 - 0.5f * dt;
        cooldown -= dt;
        shield = Choose(cooldown > 0, shield, Min(shield + 5 * dt, 50));
    }
};

struct Orbits : Shape<6, 6> {
    UPDATE("orbits") {
        const Named squared = f(0) * f(0) + f(1) * f(1) + f(2) * f(2) + 1;
        const Named pull = 400 / squared / Sqrt(squared);
        for (size_t axis = 0; axis < 3; ++axis) {
            auto&& pos = f(axis);
            auto&& vel = f(axis + 3);
            vel -= pos * pull * dt;
            pos += vel * dt;
        }
    }
};

struct Cameras : Shape<4, 3, 3> {
    UPDATE("cameras") {
        auto&& pos = f(0);
        auto&& zoom = f(1);
        auto&& shake = f(2);
        const Named gap = f(3) - pos;
        pos += Choose(Abs(gap) > 2, gap * 3, 0) * dt;
        zoom = Lerp(zoom, Clamp(Abs(gap) * 0.5f, 1, 8), 2 * dt);
        shake = Max(shake - 1.5f * dt, 0);
    }
};

#undef UPDATE

/// `ROWS(Update)` for each update, with commas between.
#define FOR_EACH_UPDATE(ROWS)                                                                      \
    ROWS(Drift), ROWS(Springs), ROWS(Seek), ROWS(Debris), ROWS(Boats), ROWS(Vitals), ROWS(Orbits), \
        ROWS(Cameras)
