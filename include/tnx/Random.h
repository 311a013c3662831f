// Random numbers that are the same on every target, and on both sides of TNX_DETERMINISM.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/SimVector.h>
#include <tnx/detail/Active.h>

namespace tnx {

/// A xoshiro256++ generator. It is 32 plain bytes, which a rollback copies. It is not for secrets.
struct Random {
    /// The whole state.
    TnxRandom State;

    /// Each `stream` of a seed is an independent sequence: give one to each system or entity.
    explicit Random(uint64_t seed = 0, uint64_t stream = 0) : State(tnx_random_new(seed, stream)) {}

    /// 64 random bits.
    uint64_t NextU64() { return Draw<uint64_t>(tnx_random_next_u64); }
    /// An integer between `a` and `b`, both included and in either order, without bias.
    int64_t Int(int64_t a, int64_t b) { return Draw<int64_t>(tnx_random_int, a, b); }
    /// Any angle, without bias.
    Angle NextAngle() { return Draw<Angle>(tnx_random_angle); }
    /// A unit vector of SimUnit or FixedUnit, uniform on the circle.
    template <class U = SimUnit> Vec2<U> UnitVec2() {
        return Vec2<U>::Convert(Draw<Vec2<FixedUnit>>(tnx_random_unit_vec2));
    }
    /// A unit vector of SimUnit or FixedUnit, uniform on the sphere.
    template <class U = SimUnit> Vec3<U> UnitVec3() {
        return Vec3<U>::Convert(Draw<Vec3<FixedUnit>>(tnx_random_unit_vec3));
    }

    /// A number between `a` and `b`, both included and in either order, without bias.
    template <class T> T Range(const detail::Number<T>& a, detail::Like<T> b) {
        if constexpr (detail::FixedNumber<T>) {
            return T::FromRaw(
                static_cast<typename detail::OpsOf<T>::Raw>(Int(T::Unwrap(a), T::Unwrap(b))));
        } else {
            return T(Range(static_cast<const T&>(a).ToFixed(), b.ToFixed()));
        }
    }
    /// The same where only `b` is a SimFine.
    template <class T> T Range(typename T::Widened a, const detail::Number<T>& b) {
        return Range(a.Value, static_cast<const T&>(b));
    }
    /// The same for literals, as a SimFloat.
    SimFloat Range(SimFloat a, SimFloat b) { return Range<SimFloat>(a, b); }

    /// Sets each element that takes part, in order, to Range.
    template <class T>
    TnxStatus Fill(T* out, detail::Like<T> a, detail::Like<T> b, size_t n,
                   const TnxMask* mask = nullptr) {
        if constexpr (detail::FixedNumber<T> && sizeof(T) == 4) {
            return tnx_random_fill(&State, detail::RawArray(out), T::Unwrap(a), T::Unwrap(b), n,
                                   mask);
        } else {
            return detail::ForEachActive(out != nullptr, n, mask,
                                         [&](size_t i) { out[i] = Range<T>(a, b); });
        }
    }

private:
    template <class Result, class Function, class... Arguments>
    Result Draw(Function function, Arguments... arguments) {
        return detail::Try<Result>(function, &State, arguments...).value_or(Result());
    }
};

} // namespace tnx
