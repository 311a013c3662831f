// tnx-fixed through the C ABI and inline C++.
#include "Loops.h"

#include <tnx/Checksum.h>
#include <tnx/World.h>

#include <cstring>

using namespace tnx;

namespace {

template <class T> T Of(int32_t raw) { return T::Convert(Fixed32::FromRaw(raw)); }

/// The operation's columns in this order, then the uniform arguments.
template <size_t... Column, class Function, class... Uniforms>
void Field(const Arrays& arrays, Function function, Uniforms... uniforms) {
    function(arrays.As<int32_t>(Column)..., uniforms..., arrays.Count, arrays.Mask);
}

TnxFrame FrameOf(const Arrays& arrays) {
    constexpr int64_t far = 400'000'000'000'000;
    return {{{far, far, far}, arrays.As<int32_t>(0), arrays.As<int32_t>(1), arrays.As<int32_t>(2)},
            {{far, far, far}, {}},
            nullptr,
            0};
}

template <class Function>
void Axes(const Arrays& arrays, Function function, int32_t k, uint32_t hz = Rate) {
    Repeat(3, [&](size_t axis) {
        function(arrays.As<int32_t>(axis), arrays.As<int32_t>(axis + 3), k, hz, arrays.Tick,
                 arrays.Count, arrays.Mask);
    });
}

void Print(const Arrays& arrays) {
    Repeat(arrays.Count, [&](size_t i) {
        tnx_fixed32_format(arrays.As<int32_t>(0)[i], arrays.As<TextCell>(1)[i].Text,
                           sizeof(TextCell), nullptr);
    });
}

void Read(const Arrays& arrays) {
    Repeat(arrays.Count, [&](size_t i) {
        const char* const text = arrays.As<TextCell>(0)[i].Text;
        tnx_fixed32_parse(text, std::strlen(text), arrays.As<int32_t>(1) + i);
    });
}

void UploadAxes(const Arrays& arrays) {
    const TnxFrame frame = FrameOf(arrays);
    tnx_upload_planar(arrays.As<float>(3), arrays.As<float>(4), arrays.As<float>(5), &frame,
                      arrays.Count, nullptr);
}

void UploadPacked(const Arrays& arrays) {
    const TnxFrame frame = FrameOf(arrays);
    tnx_upload_strided(arrays.As<float>(3), 12, &frame, arrays.Count, nullptr);
    const size_t last = arrays.Count - 1;
    *arrays.As<int32_t>(3) =
        tnx_fixed32_from_float(arrays.As<float>(3)[3 * last + 2]) == arrays.As<int32_t>(2)[last]
            ? 1
            : 0;
}

void Hash(const Arrays& arrays) {
    Checksum sum;
    sum.Add(arrays.As<int32_t>(0), arrays.Count);
    *arrays.As<int32_t>(1) = sum.Value() != Checksum().Value() ? 1 : 0;
}

#define FIELD(operation, formats, ...) CONTENDER(operation, "C field", formats, true, __VA_ARGS__)
#define SCALAR(function, formats)                                                                  \
    UNARY(#function, "C Fixed32*", formats, int32_t, int32_t, tnx_fixed32_##function(a)),          \
        UNARY(#function, "C Fixed64*", "ww", int64_t, int64_t, tnx_fixed64_##function(a))
#define SCALAR2(function)                                                                          \
    BINARY(#function, "C Fixed32*", "dd", int32_t, tnx_fixed32_##function(a, b)),                  \
        BINARY(#function, "C Fixed64*", "ww", int64_t, tnx_fixed64_##function(a, b))

const Contender All[] = {
    FIELD("add", "dd", Field<2, 0, 1>(arrays, tnx_field_add)),
    FIELD("mul", "dd", Field<2, 0, 1>(arrays, tnx_field_mul)),
    FIELD("div", "dd", Field<2, 0, 1>(arrays, tnx_field_div)),
    FIELD("scale", "dd", Field<1, 0>(arrays, tnx_field_scale, RawFactor)),
    FIELD("add_scaled", "dd", Field<0, 1>(arrays, tnx_field_add_scaled, RawFactor)),
    FIELD("integrate", "dd", Field<0, 1>(arrays, tnx_field_integrate, Rate, arrays.Tick)),
    FIELD("damp", "dd", Field<0>(arrays, tnx_field_damp, RawDamping, Rate, arrays.Tick)),
    FIELD("tick", "dd", Axes(arrays, tnx_field_advance_scaled, RawDrag)),
    FIELD("tick_damped", "dd", Axes(arrays, tnx_field_advance, RawDamping)),
    CONTENDER("tick_damped", "C field at 500 Hz*", "dd", false,
              Axes(arrays, tnx_field_advance, RawDamping, 500)),
    FIELD("sqrt", "dd", Field<1, 0>(arrays, tnx_field_sqrt)),
    FIELD("rsqrt", "dd", Field<1, 0>(arrays, tnx_field_rsqrt)),
    FIELD("sin", "du", Field<1, 0>(arrays, tnx_field_sin)),
    FIELD("cos", "du", Field<1, 0>(arrays, tnx_field_cos)),
    FIELD("sincos", "du", Field<1, 2, 0>(arrays, tnx_field_sin_cos)),
    FIELD("angle_sincos", "au",
          tnx_field_angle_sin_cos(arrays.As<int32_t>(1), arrays.As<int32_t>(2),
                                  arrays.As<uint32_t>(0), arrays.Count, arrays.Mask)),
    FIELD("atan2", "dd", Field<2, 0, 1>(arrays, tnx_field_atan2)),
    FIELD("exp", "dd", Field<1, 0>(arrays, tnx_field_exp)),
    FIELD("log", "dd", Field<1, 0>(arrays, tnx_field_log)),
    FIELD("lerp", "dd", Field<3, 0, 1, 2>(arrays, tnx_field_lerp)),
    FIELD("dot", "dd", Field<6, 0, 1, 2, 3, 4, 5>(arrays, tnx_field_dot)),
    FIELD("cross", "dd", Field<6, 7, 8, 0, 1, 2, 3, 4, 5>(arrays, tnx_field_cross)),
    FIELD("length", "dd", Field<3, 0, 1, 2>(arrays, tnx_field_length)),
    FIELD("distance", "dd", Field<6, 0, 1, 2, 3, 4, 5>(arrays, tnx_field_distance)),
    FIELD("normalize", "du", Field<3, 4, 5, 0, 1, 2>(arrays, tnx_field_normalize)),
    FIELD("upload", "df", UploadAxes(arrays)),
    FIELD("upload_strided", "df", UploadPacked(arrays)),
    FIELD("checksum", "dd", Hash(arrays)),
    SCALAR2(add),
    SCALAR2(mul),
    SCALAR2(div),
    SCALAR2(atan2),
    SCALAR2(hypot),
    SCALAR2(pow),
    SCALAR(sqrt, "dd"),
    SCALAR(sin, "du"),
    SCALAR(cos, "du"),
    SCALAR(tan, "dd"),
    SCALAR(asin, "dd"),
    SCALAR(acos, "dd"),
    SCALAR(atan, "dd"),
    SCALAR(exp, "dd"),
    SCALAR(exp2, "dd"),
    SCALAR(log, "dd"),
    SCALAR(log2, "dd"),
    CONTENDER("print", "C Fixed32*", "dt", false, Print(arrays)),
    CONTENDER("parse", "C Fixed32*", "td", false, Read(arrays)),
    ARITHMETIC("inline Fixed32*", "dd", Fixed32, Of<Fixed32>, SimStep(Rate, arrays.Tick)),
    ARITHMETIC("inline Fixed64*", "ww", Fixed64, Of<Fixed64>, SimStep(Rate, arrays.Tick)),
    {},
};

} // namespace

const Contender* contenders() { return All; }
