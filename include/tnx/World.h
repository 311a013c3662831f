// Positions in a world far larger than Fixed32 reaches, and their upload for rendering.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/Vector.h>
#include <tnx/detail/Active.h>

namespace tnx {

/// Coordinates in units of 0.1 mm, such as a cell's origin.
struct WorldVec {
    int64_t X = 0;
    int64_t Y = 0;
    int64_t Z = 0;

    friend constexpr bool operator==(WorldVec, WorldVec) = default;
};

/// Coordinates in metres.
struct WorldMeters {
    double X = 0;
    double Y = 0;
    double Z = 0;
};

/// The side of a cell in units of 0.1 mm: 1 km.
inline constexpr int64_t CellSize = TNX_CELL_SIZE;

/// A point: an origin plus an offset from it. Cells are centred on multiples of CellSize and own
/// the offsets from -500 m up to but not including 500 m. What does not fit saturates and counts.
struct WorldPos {
    WorldVec Origin;
    Vec3<Fixed32> Offset;

    /// The point at these units from the world's origin, in the cell that owns it.
    static WorldPos FromUnits(WorldVec units) {
        return Of(tnx_world_from_units({units.X, units.Y, units.Z}));
    }
    /// The point nearest to these metres, in the cell that owns it.
    static WorldPos FromMeters(WorldMeters meters) {
        return Of(tnx_world_from_meters({meters.X, meters.Y, meters.Z}));
    }
    /// Metres, correctly rounded. Within 2^39 m they convert back to the same point.
    [[nodiscard]] WorldMeters ToMeters() const {
        return detail::BitCast<WorldMeters>(tnx_world_to_meters(ToC()));
    }

    /// The same point in the cell that owns it.
    [[nodiscard]] WorldPos Recenter() const { return Of(tnx_world_recenter(ToC())); }
    /// The point's offset from another origin.
    [[nodiscard]] Vec3<Fixed32> Rebase(WorldVec origin) const {
        return detail::BitCast<Vec3<Fixed32>>(
            tnx_world_rebase(ToC(), {origin.X, origin.Y, origin.Z}));
    }
    /// For the C functions.
    [[nodiscard]] TnxWorldPos ToC() const {
        return {{Origin.X, Origin.Y, Origin.Z}, {Offset.X.Value, Offset.Y.Value, Offset.Z.Value}};
    }

    /// The difference in units.
    friend WorldVec operator-(const WorldPos& a, const WorldPos& b) {
        return detail::BitCast<WorldVec>(tnx_world_difference(a.ToC(), b.ToC()));
    }
    /// Whether both spell the same point.
    friend bool operator==(const WorldPos& a, const WorldPos& b) {
        return tnx_world_equal(a.ToC(), b.ToC());
    }

private:
    static WorldPos Of(const TnxWorldPos& c) {
        return {detail::BitCast<WorldVec>(c.origin), detail::BitCast<Vec3<Fixed32>>(c.offset)};
    }
};

/// The distance in units, to nearest.
inline int64_t Distance(const WorldPos& a, const WorldPos& b) {
    return tnx_world_distance(a.ToC(), b.ToC());
}

namespace detail {

/// Fixed32, or SimFloat in either mode.
template <class T> concept Coordinate = OpsOf<T>::One == TNX_FIXED32_ONE;

/// From the origin `to` to the origin `from`, in metres.
inline double MetersBetween(int64_t from, int64_t to) {
    const auto gap =
        static_cast<double>(from < to ? static_cast<uint64_t>(to) - static_cast<uint64_t>(from)
                                      : static_cast<uint64_t>(from) - static_cast<uint64_t>(to));
    return (from < to ? -gap : gap) / TNX_FIXED32_ONE;
}

} // namespace detail

/// Turns `n` offsets along one axis from the origin `from` into offsets from the origin `to`. `T`,
/// here and below, is Fixed32 or SimFloat.
template <detail::Coordinate T>
[[nodiscard]] TnxStatus Rebase(T* offsets, int64_t from, int64_t to, size_t n,
                               const TnxMask* mask = nullptr) {
    if constexpr (detail::FixedNumber<T>) {
        return tnx_field_rebase(detail::RawArray(offsets), detail::RawArray(offsets), from, to, n,
                                mask);
    } else {
        return detail::ForEachActive(offsets != nullptr, n, mask, [&](size_t i) {
            offsets[i] = T::FromDouble(offsets[i].ToDouble() + detail::MetersBetween(from, to));
        });
    }
}

/// Moves each entity whose offset along one axis has left its cell into the cell that it has
/// entered.
template <detail::Coordinate T>
[[nodiscard]] TnxStatus Recenter(int64_t* origins, T* offsets, size_t n,
                                 const TnxMask* mask = nullptr) {
    if constexpr (detail::FixedNumber<T>) {
        return tnx_field_recenter(origins, detail::RawArray(offsets), n, mask, nullptr);
    } else {
        return detail::ForEachActive(
            origins != nullptr && offsets != nullptr, n, mask, [&](size_t i) {
                if (offsets[i] < -500 || offsets[i] >= 500) {
                    const WorldPos moved =
                        WorldPos{{origins[i], 0, 0}, {offsets[i].ToFixed(), {}, {}}}.Recenter();
                    origins[i] = moved.Origin.X;
                    offsets[i] = T(moved.Offset.X);
                }
            });
    }
}

/// The positions of entities that share an origin.
template <detail::Coordinate T> struct Positions {
    WorldVec Origin;
    const T* X = nullptr;
    const T* Y = nullptr;
    const T* Z = nullptr;
};

/// What to draw, and from where.
template <detail::Coordinate T> struct Frame {
    /// The latest tick.
    Positions<T> Current;
    /// The point that becomes (0, 0, 0).
    WorldPos Camera;
    /// The tick before, to interpolate from; or null.
    const Positions<T>* Previous = nullptr;
    /// How far to go from Previous toward Current, from 0 to 1.
    float Alpha = 1;
};

namespace detail {

/// Gives the frame to `fixedForm`, or in float mode writes axis `a` of entity `i` to `out[a][i *
/// stride]`.
template <class T, class Function>
TnxStatus Upload(const Frame<T>& frame, Function fixedForm, float* const (&out)[3], size_t stride,
                 size_t n, const TnxMask* mask) {
    const bool blends = frame.Previous != nullptr;
    if (blends && !(frame.Alpha >= 0 && frame.Alpha <= 1)) {
        return TNX_ERROR_INVALID_ARGUMENT;
    }
    const Positions<T>& now = frame.Current;
    const Positions<T>& before = blends ? *frame.Previous : now;
    if constexpr (FixedNumber<T>) {
        const auto toC = [](const Positions<T>& p) {
            return TnxPositions{BitCast<TnxVec3I64>(p.Origin), RawArray(p.X), RawArray(p.Y),
                                RawArray(p.Z)};
        };
        const TnxPositions previous = toC(before);
        const TnxFrame c{toC(now), frame.Camera.ToC(), blends ? &previous : nullptr,
                         blends ? tnx_fixed_unit_from_float(frame.Alpha) : 0};
        return fixedForm(&c);
    } else {
        const auto shiftOf = [&](WorldVec origin) {
            return WorldPos{WorldPos{origin, {}} - frame.Camera, {}}.ToMeters();
        };
        const WorldMeters from = shiftOf(before.Origin);
        const WorldMeters to = shiftOf(now.Origin);
        const auto alpha = static_cast<double>(blends ? frame.Alpha : 1);
        const auto blend = [alpha](double a, double b) {
            return static_cast<float>(a + (b - a) * alpha);
        };
        const bool pointersSet = out[0] && out[1] && out[2] && now.X && now.Y && now.Z &&
                                 before.X && before.Y && before.Z;
        return ForEachActive(pointersSet, n, mask, [&](size_t i) {
            out[0][i * stride] = blend(from.X + before.X[i].ToDouble(), to.X + now.X[i].ToDouble());
            out[1][i * stride] = blend(from.Y + before.Y[i].ToDouble(), to.Y + now.Y[i].ToDouble());
            out[2][i * stride] = blend(from.Z + before.Z[i].ToDouble(), to.Z + now.Z[i].ToDouble());
        });
    }
}

} // namespace detail

/// Writes camera-relative metres to an array for each axis. The camera is subtracted exactly and
/// the result rounded once: within 1 km of the camera the error is at most 0.031 mm.
template <class T>
[[nodiscard]] TnxStatus UploadPlanar(float* x, float* y, float* z, const Frame<T>& frame, size_t n,
                                     const TnxMask* mask = nullptr) {
    return detail::Upload(
        frame, [=](const TnxFrame* c) { return tnx_upload_planar(x, y, z, c, n, mask); }, {x, y, z},
        1, n, mask);
}

/// As UploadPlanar, into a vertex or instance buffer: each entity's x, y and z go side by side,
/// `strideBytes` after the last one's. The stride is a multiple of 4 and at least 12.
template <class T>
[[nodiscard]] TnxStatus UploadStrided(float* out, size_t strideBytes, const Frame<T>& frame,
                                      size_t n, const TnxMask* mask = nullptr) {
    if (strideBytes % sizeof(float) != 0 || strideBytes < 3 * sizeof(float)) {
        return strideBytes % sizeof(float) != 0 ? TNX_ERROR_MISALIGNED : TNX_ERROR_INVALID_ARGUMENT;
    }
    const size_t next = out != nullptr ? 1 : 0;
    return detail::Upload(
        frame, [=](const TnxFrame* c) { return tnx_upload_strided(out, strideBytes, c, n, mask); },
        {out, out + next, out + 2 * next}, strideBytes / sizeof(float), n, mask);
}

} // namespace tnx
