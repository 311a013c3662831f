// Ways to write one tick with vectors, rotations and named values: FORM(name, seconds, statements).
// `x` and `heading` start at zero, `p` at the origin, `v` at (1, 0.04), `r` at (3, 0, 0.1) and `q`
// with no rotation. `dir` is the direction of `v`, and `slope` a normal near `up`.
// clang-format off

// Motion
FORM(Move, 100, p += v * dt)
FORM(SpeedStepDirection, 100, p += S(1) * dt * dir)
FORM(DirectionStepSpeed, 100, p += dir * dt * S(0.5f))
FORM(DirectionAlone, 100, p += dir * dt)
FORM(StepOverMass, 60, p += v * dt / 25)
FORM(NamedStep, 100, const auto step = S(1) * dt; p += dir * step)
FORM(NamedMove, 100, auto move = v * dt; move *= 0.5f; move.Y = move.Y * 3; p += move)
FORM(NamedMoveWithoutRise, 100, auto move = v * dt; move.X = 0; p += move * 0.5f)
FORM(NamedSum, 60, auto push = k * dt; push += 0.02f * dt; x += push / 4)
FORM(StoredMove, 100, const SimVec2 move = v * dt; p += move)
FORM(Components, 100, x += (v * dt).Y * 0.5f)
FORM(Odometer, 100, x += Length(v * dt * 0.05f))
FORM(Progress, 100, x += Dot(v * dt, Perpendicular(dir) + dir) * k)
FORM(Ahead, 100, p += Rotate(SimVec2(0.5f, 0) * dt, Angle::FromDegrees(2)))
FORM(AheadInSpace, 100, r += SimQuat::FromAxisAngle(up, Angle::FromDegrees(2)) * (SimVec3(0.5f, 0, 0) * dt))
FORM(Strafe, 100, p += Perpendicular(v * dt) * 0.5f)
FORM(Slide, 100, r += SlideAlong(SimVec3(0, -1, 0) * dt, slope))
FORM(SlideAfterGravity, 60, r = SlideAlong(r + SimVec3(0, -0.2f, 0) * dt, slope))
FORM(Bounce, 100, r += Reflect(SimVec3(1, 0, 0) * dt, slope))
FORM(Sink, 100, r += ProjectOnto(SimVec3(0, -1, 0) * dt, slope))
FORM(Curve, 20, r += Cross(SimVec3(0, 0.05f, 0) * dt, r))

// Damping and smoothing
FORM(Damp, 20, v *= 1 - k * dt; p += v * dt)
FORM(DampByExp, 20, v = v * Exp(-k * dt); p += v * dt)
FORM(DampImplicitly, 20, v /= 1 + k * dt; p += v * dt)
FORM(DampByNamedFactor, 20, const auto kept = 1 - k * dt; v *= kept; p += v * dt)
FORM(Friction, 20, const S speed = Length(r); r *= Max(speed - k * dt, 0) / speed)
FORM(FrictionWithNames, 20, const S speed = Length(r); const auto drop = speed * k * dt;
     const auto left = Max(speed - drop, 0); r *= left / speed)
FORM(Follow, 60, p = Lerp(p, SimVec2(8, 0.3f), 0.02f * dt))
FORM(FollowByExp, 20, p = Lerp(p, SimVec2(8, 0.3f), 1 - Exp(-k * dt)))

// Steering
FORM(Walk, 150, p += ClampLength(SimVec2(8, 6) - p, 0.05f * dt))
FORM(Arrive, 201, p += ClampLength(SimVec2(8, 6) - p, 0.05f * dt))
FORM(WalkByDistance, 100, p += dir * Min(Distance(p, SimVec2(200, 8)), S(1) * dt))
FORM(Seek, 60, p += Normalize(SimVec2(200, 8) - p).value_or(dir) * dt * 0.5f)
FORM(Steer, 20, v += ClampLength(SimVec2(-3, 1) - v, k * dt); p += v * dt)
FORM(LimitedMove, 100, p += ClampLength(v * dt, 0.5f * dt))
FORM(GenerouslyLimitedMove, 100, p += ClampLength(v * dt, 0.5f) * k)
FORM(CourseOfAMove, 100, p += Normalize(v * dt * k).value_or(dir) * dt)

// Turning
FORM(Turn, 100, heading += Spin::FromDegrees(1) * dt)
FORM(TurnByStick, 100, heading += Spin::FromDegrees(12) * dt * k)
FORM(TurnByStickFirst, 100, heading -= k * dt * Spin::FromDegrees(12))
FORM(TurnByHalf, 100, heading += Spin::FromDegrees(3) * dt / 2 * 0.5f)
FORM(TurnByDegrees, 100, heading += Angle::FromDegrees(k * dt * 0.5f))
FORM(TurnByRadians, 100, heading += Angle::FromRadians(dt * 0.01f))
FORM(TurnWithinLimits, 100, heading += Angle::FromDegrees(Clamp(S(5), -k * dt, k * dt)))
FORM(Aim, 60, heading = heading.TurnToward(Angle::Atan2(S(1), S(-1)), Spin::FromDegrees(1) * dt))
FORM(AimAtOnce, 1, heading = heading.TurnToward(Angle::FromDegrees(90), Spin::FromDegrees(21'600) * dt))
FORM(AimByDegrees, 60, heading = heading.TurnToward(Angle::FromDegrees(90), Angle::FromDegrees(k * dt)))
FORM(Drive, 60, heading += Spin::FromDegrees(2) * dt; p += Rotate(SimVec2(1, 0), heading) * dt * 0.5f)
FORM(TurnAVector, 60, v = Rotate(v, Spin::FromDegrees(1) * dt))
FORM(Orbit, 60, r = SimQuat::FromAxisAngle(up, Spin::FromDegrees(1) * dt) * r)
FORM(Yaw, 120, q = SimQuat::FromAxisAngle(up, Spin::FromDegrees(0.1f) * dt) * q)
FORM(YawAndPitch, 120, q = SimQuat::FromAxisAngle(up, Spin::FromDegrees(0.3f) * dt) * q;
     q *= SimQuat::FromAxisAngle(SimVec3(0, 0, 1), Angle::FromDegrees(k * dt)))
FORM(Tumble, 120, q = Integrate(q, SimVec3(0.002f, 0.01f, 0.004f), dt))
FORM(Face, 20, q = Slerp(q, SimQuat::FromAxisAngle(up, Angle::FromDegrees(10)), 0.02f * dt))
FORM(FaceByExp, 20, q = Nlerp(q, SimQuat::FromAxisAngle(up, Angle::FromDegrees(90)), 1 - Exp(-k * dt)))
FORM(FaceFromTheGoal, 20, q = Slerp(SimQuat::FromAxisAngle(up, Angle::FromDegrees(90)), q, Exp(-k * dt)))
// clang-format on
