// The suite through the C++ headers. Every vector must find its operation here, so this also shows
// that C++ offers all that C does.
#include "../../examples/swarm/Swarm.h"
#include "Words.h"
#include "suite.h"

#include <tnx/Handshake.h>

#include <map>
#include <string>

using namespace tnx;

namespace {

struct Operation {
    words::AnyFunction Function;
    int64_t* (*Run)(words::AnyFunction, const int64_t*, int64_t*, TnxStatus);
};

using Operations = std::map<std::string, Operation, std::less<>>;

void Insert(Operations& all, const std::string& prefix, const char* name, Operation operation) {
    all["tnx_" + prefix + name] = operation;
}

template <class Result, class... Parameters> Operation Wrap(Result (*function)(Parameters...)) {
    return {reinterpret_cast<words::AnyFunction>(function), words::Run<Result, Parameters...>};
}

#define OP(name, parameters, ...)                                                                  \
    Insert(all, prefix, name, Wrap(+[] parameters { return __VA_ARGS__; }));
#define OF_A(name, ...) OP(name, (T a), __VA_ARGS__)
#define OF_AB(name, ...) OP(name, (T a, T b), __VA_ARGS__)
#define OF_AN(name, ...) OP(name, (T a, int64_t n), __VA_ARGS__)
#define OF_NA(name, ...) OP(name, (int64_t n, T a), __VA_ARGS__)

// clang-format off
template <class T> void AddNumber(Operations& all, const std::string& prefix) {
    OP("from_int", (int64_t n), T::FromInt(n)) OP("from_ratio", (int64_t n, int64_t d), T::FromRatio(n, d))
    OP("from_float", (float f), T::FromFloat(f)) OP("from_double", (double f), T::FromDouble(f))
    OP("checked_from_double", (double f), CheckedFromDouble<T>(f))
    OF_A("to_float", a.ToFloat()) OF_A("to_double", a.ToDouble()) OF_A("to_int", a.ToInt())
    OF_A("round_to_int", a.RoundToInt()) OF_A("to_fixed32", Fixed32::Convert(a))
    OF_A("to_fixed_unit", FixedUnit::Convert(a)) OF_A("to_fixed64", Fixed64::Convert(a))
    OF_AB("add", a + b) OF_AB("sub", a - b) OF_AB("mul", a * b) OF_AB("div", a / b) OF_AB("rem", a % b)
    OF_AB("mul_nearest", MulNearest(a, b)) OF_AB("div_nearest", DivNearest(a, b))
    OF_AN("add_int", a + n) OF_AN("sub_int", a - n) OF_AN("mul_int", a * n) OF_AN("div_int", a / n)
    OF_AN("rem_int", a % n) OF_NA("int_sub", n - a) OF_NA("int_div", n / a) OF_NA("int_rem", n % a)
    OF_A("neg", -a) OF_A("abs", Abs(a)) OF_A("signum", Sign(a)) OF_A("floor", Floor(a)) OF_A("ceil", Ceil(a))
    OF_A("round", Round(a)) OF_A("sqrt", Sqrt(a)) OF_AB("min", Min(a, b)) OF_AB("max", Max(a, b))
    OP("clamp", (T a, T low, T high), Clamp(a, low, high)) OP("lerp", (T a, T b, T t), Lerp(a, b, t))
    OP("step", (T a, uint32_t hz, uint64_t tick), T(a * SimStep(hz, tick)))
    OP("mul_unit", (T a, FixedUnit u), a * u)
    OF_AB("checked_add", CheckedAdd(a, b)) OF_AB("checked_sub", CheckedSub(a, b))
    OF_AB("checked_mul", CheckedMul(a, b)) OF_AB("checked_div", CheckedDiv(a, b))
    OF_AB("checked_rem", CheckedRem(a, b)) OF_AB("checked_mul_nearest", CheckedMulNearest(a, b))
    OF_AB("checked_div_nearest", CheckedDivNearest(a, b)) OF_A("checked_neg", CheckedNeg(a))
    OF_A("checked_abs", CheckedAbs(a)) OF_A("checked_sqrt", CheckedSqrt(a))
    if constexpr (!std::is_same_v<T, FixedUnit>) {
        OF_A("sin", Sin(a)) OF_A("cos", Cos(a)) OF_A("sin_cos", SinCos(a)) OF_A("tan", Tan(a))
        OF_A("asin", Asin(a)) OF_A("acos", Acos(a)) OF_A("atan", Atan(a)) OF_AB("atan2", Atan2(a, b))
        OF_AB("hypot", Hypot(a, b)) OF_A("exp", Exp(a)) OF_A("exp2", Exp2(a)) OF_A("log", Log(a))
        OF_A("log2", Log2(a)) OF_AB("pow", Pow(a, b))
        OP("exp_rate", (T a, uint32_t hz), Exp(a * SimStep(hz, 0)).Rate())
        OP("pow_rate", (T a, T b, uint32_t hz), Pow(a, b * SimStep(hz, 0)).Rate())
    }
}

template <template <class> class V, class N> void AddVector(Operations& all, const std::string& prefix) {
    using T = V<N>;
    using Normal = V<std::conditional_t<std::is_same_v<N, Fixed64>, Fixed64, FixedUnit>>;
    using Unit = V<FixedUnit>;
    OF_AB("add", a + b) OF_AB("sub", a - b) OF_A("neg", -a) OP("mul", (T a, N k), a * k) OP("div", (T a, N k), a / k)
    OF_AB("dot", Dot(a, b)) OF_AB("cross", Cross(a, b)) OF_A("length", Length(a))
    OF_A("length_squared", LengthSquared(a)) OF_A("length_squared_wide", LengthSquaredWide(a))
    OF_AB("distance", Distance(a, b)) OP("lerp", (T a, T b, N t), Lerp(a, b, t)) OF_A("normalize", Normalize(a))
    OP("project_onto", (T a, Normal n), ProjectOnto(a, n)) OP("project_onto_unit", (T a, Unit n), ProjectOnto(a, n))
    OP("slide_along", (T a, Normal n), SlideAlong(a, n)) OP("slide_along_unit", (T a, Unit n), SlideAlong(a, n))
    OP("reflect", (T a, Normal n), Reflect(a, n)) OP("reflect_unit", (T a, Unit n), Reflect(a, n))
    OP("dot_unit", (T a, Unit b), Dot(a, b)) OP("cross_unit", (T a, Unit b), Cross(a, b))
    OP("clamp_length", (T a, N limit), ClampLength(a, limit)) OF_AB("angle_between", AngleBetween(a, b))
    if constexpr (std::is_same_v<T, Vec2<N>>) {
        OF_A("perpendicular", Perpendicular(a)) OP("rotate", (T a, Angle angle), Rotate(a, angle))
        OP("rotate_step", (T a, Spin rate, uint32_t hz, uint64_t tick), Rotate(a, rate * SimStep(hz, tick)))
    } else {
        OP("rotate_step", (T a, Unit axis, Spin rate, uint32_t hz, uint64_t tick), Quat::FromAxisAngle(axis, rate * SimStep(hz, tick)) * a)
    }
    if constexpr (!std::is_same_v<N, FixedUnit>) {
        OP("clamp_length_step", (T a, N speed, uint32_t hz, uint64_t tick), T(ClampLength(a, speed * SimStep(hz, tick))))
    }
}

template <class T> void AddType(Operations& all, const std::string& type) {
    AddNumber<T>(all, type + "_");
    AddVector<Vec2, T>(all, "vec2_" + type + "_");
    AddVector<Vec3, T>(all, "vec3_" + type + "_");
#define FOR_TYPE(name, parameters, ...) Insert(all, name + type, "", Wrap(+[] parameters { return __VA_ARGS__; }));
    FOR_TYPE("quat_rotate_", (Quat q, Vec3<T> v), Rotate(q, v))
    if constexpr (!std::is_same_v<T, FixedUnit>) {
        FOR_TYPE("angle_from_radians_", (T a), Angle::FromRadians(a))
        FOR_TYPE("angle_to_radians_", (Angle a), a.ToRadians<T>())
        FOR_TYPE("angle_to_degrees_", (Angle a), a.ToDegrees<T>())
        FOR_TYPE("angle_atan2_", (T y, T x), Angle::Atan2(y, x))
        FOR_TYPE("spin_from_degrees_", (T a), Spin::FromDegrees(a))
        FOR_TYPE("spin_from_radians_", (T a), Spin::FromRadians(a))
    }
}

void AddAngles(Operations& all, const std::string& prefix) {
    using T = Angle;
    OP("from_degrees", (int32_t n), T::FromDegrees(n)) OP("from_turn_ratio", (int64_t n, int64_t d), T::FromTurnRatio(n, d))
    OP("from_degrees_double", (double f), T::FromDegreesDouble(f)) OP("from_radians_double", (double f), T::FromRadiansDouble(f))
    OF_A("to_degrees_double", a.ToDegreesDouble()) OF_A("to_radians_double", a.ToRadiansDouble())
    OF_AB("shortest_to", a.ShortestTo(b)) OP("turn_toward", (T a, T b, T most), a.TurnToward(b, most))
    OF_A("sin", a.Sin<Fixed64>()) OF_A("cos", a.Cos<Fixed64>()) OF_A("sin_cos", a.SinCos<Fixed64>())
    OF_A("sin_unit", FixedSin(a)) OF_A("cos_unit", FixedCos(a)) OF_A("sin_cos_unit", a.SinCos<FixedUnit>())
    OP("turn_toward_step", (T a, T b, Spin rate, uint32_t hz, uint64_t tick), a.TurnToward(b, rate * SimStep(hz, tick)))
    OP("asin", (FixedUnit u), T::Asin(u)) OP("acos", (FixedUnit u), T::Acos(u))
}

void AddQuaternions(Operations& all, const std::string& prefix) {
    using T = Quat;
    OP("from_axis_angle", (Vec3<FixedUnit> axis, Angle a), T::FromAxisAngle(axis, a))
    OP("from_euler", (Angle x, Angle y, Angle z), T::FromEuler(x, y, z))
    OF_AB("mul", a * b) OF_A("conjugate", Conjugate(a)) OF_A("normalize", Normalize(a))
    OP("nlerp", (T a, T b, FixedUnit t), Nlerp(a, b, t)) OP("slerp", (T a, T b, FixedUnit t), Slerp(a, b, t))
    OP("nlerp_step", (T a, T b, Fixed32 k, uint32_t hz, uint64_t tick), Nlerp(a, b, k * SimStep(hz, tick)))
    OP("slerp_step", (T a, T b, Fixed32 k, uint32_t hz, uint64_t tick), Slerp(a, b, k * SimStep(hz, tick)))
    OP("turn_step", (T a, Vec3<FixedUnit> axis, Spin rate, uint32_t hz, uint64_t tick), T::FromAxisAngle(axis, rate * SimStep(hz, tick)) * a)
    OP("integrate", (T a, Vec3<Fixed32> w, uint32_t hz, uint64_t tick), Integrate(a, w, SimStep(hz, tick)))
}

void AddWorld(Operations& all, const std::string& prefix) {
    using T = WorldPos;
    OP("from_units", (WorldVec v), T::FromUnits(v)) OP("from_meters", (WorldMeters v), T::FromMeters(v))
    OF_A("to_meters", a.ToMeters()) OF_A("recenter", a.Recenter()) OP("rebase", (T a, WorldVec v), a.Rebase(v))
    OF_AB("difference", a - b) OF_AB("distance", Distance(a, b)) OF_AB("equal", a == b)
}

Operations AllOperations() {
    Operations all;
    AddType<Fixed32>(all, "fixed32");
    AddType<FixedUnit>(all, "fixed_unit");
    AddType<Fixed64>(all, "fixed64");
    AddAngles(all, "angle_");
    AddQuaternions(all, "quat_");
    AddWorld(all, "world_");
    const std::string prefix;
    OP("fixed32_rsqrt", (Fixed32 a), Rsqrt(a))
    OP("fixed32_mul_unit_floor", (Fixed32 a, FixedUnit u), MulUnitFloor(a, u))
    OP("fixed32_mul_unit_nearest", (Fixed32 a, FixedUnit u), MulUnitNearest(a, u))
    OP("fixed32_checked_mul_unit", (Fixed32 a, FixedUnit u), CheckedMulUnit(a, u))
    OP("spin_step", (Spin rate, uint32_t hz, uint64_t tick), Angle(rate * SimStep(hz, tick)))
    return all;
}
// clang-format on

template <FieldWidth W> uint64_t SwarmHash() {
    swarm::World world(2500); // what `swarm 2500 128` prints
    for (uint64_t tick = 0; tick < 128; ++tick) {
        world.Tick<W>(tick);
    }
    return world.Hash();
}

} // namespace

int64_t* run_vector(const char* name, const int64_t* in, int64_t* out) {
    static const Operations all = AllOperations();
    const auto found = all.find(name);
    const TnxStatus failure = std::string_view(name).ends_with("normalize")
                                  ? TNX_ERROR_ZERO_VECTOR
                                  : TNX_ERROR_OUT_OF_RANGE;
    return found != all.end() ? found->second.Run(found->second.Function, in, out, failure)
                              : nullptr;
}

int compute_pinned(const char* name, uint64_t* value) {
    if (std::string_view(name) == "fingerprint") {
        *value = MakeHandshake().fingerprint;
    } else if (std::string_view(name) == "swarm_2500_128") {
        const uint64_t masked = SwarmHash<FieldWidth::WideMask>();
        *value = masked == SwarmHash<FieldWidth::Scalar>() ? masked : 0;
    } else {
        return 0;
    }
    return 1;
}
