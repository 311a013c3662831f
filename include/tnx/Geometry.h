// Rays, closest points and overlaps. Hit or miss is exact for the numbers given, at every size and
// anywhere in the range, and touching counts. Spheres, boxes and capsules are solid. A negative
// radius, or a box whose Min is above its Max, is an empty shape.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/SimVector.h>
#include <tnx/detail/QueryFrame.h>

namespace tnx {

// In each of these, `T` is SimFloat or Fixed32.

/// The points `Origin + Direction * distance`, from 0 up. A zero direction hits nothing, counted.
template <class T> struct RayImpl {
    Vec3<T> Origin;
    Vec3<detail::UnitOf<T>> Direction;
};
/// Where a ray first meets a shape. One that starts inside a solid hits at distance 0, with a
/// normal opposite to its direction.
template <class T> struct HitImpl {
    T Distance;
    Vec3<T> Point;
    /// On the side that the ray comes from.
    Vec3<detail::UnitOf<T>> Normal;
};

/// A flat surface without end, through `Point`. `Normal` may have any length but zero.
template <class T> struct PlaneImpl {
    Vec3<T> Point;
    Vec3<detail::UnitOf<T>> Normal;
};
/// The points within `Radius` of `Center`.
template <class T> struct SphereImpl {
    Vec3<T> Center;
    T Radius;
};
/// A box whose edges lie along the axes. For a turned one, take the query into its frame.
template <class T> struct BoxImpl {
    Vec3<T> Min;
    Vec3<T> Max;
};
/// A triangle with its edges. The order of the corners changes no result.
template <class T> struct TriangleImpl {
    Vec3<T> A;
    Vec3<T> B;
    Vec3<T> C;
};
/// The points within `Radius` of the segment from `A` to `B`.
template <class T> struct CapsuleImpl {
    Vec3<T> A;
    Vec3<T> B;
    T Radius;
};
/// The straight way between two points, which may be the same.
template <class T> struct SegmentImpl {
    Vec3<T> A;
    Vec3<T> B;
};

using SimRay = RayImpl<SimFloat>;
using SimHit = HitImpl<SimFloat>;
using SimPlane = PlaneImpl<SimFloat>;
using SimSphere = SphereImpl<SimFloat>;
using SimBox = BoxImpl<SimFloat>;
using SimTriangle = TriangleImpl<SimFloat>;
using SimCapsule = CapsuleImpl<SimFloat>;
using SimSegment = SegmentImpl<SimFloat>;

// Each shape as the C functions take it, for the library's own headers.
template <class Frame, class T> TnxPlane RawShape(Frame& frame, const PlaneImpl<T>& shape) {
    return {frame.In(shape.Point), detail::RawUnits(shape.Normal)};
}
template <class Frame, class T> TnxSphere RawShape(Frame& frame, const SphereImpl<T>& shape) {
    return {frame.In(shape.Center), frame.In(shape.Radius)};
}
template <class Frame, class T> TnxBox RawShape(Frame& frame, const BoxImpl<T>& shape) {
    return {frame.In(shape.Min), frame.In(shape.Max)};
}
template <class Frame, class T> TnxTriangle RawShape(Frame& frame, const TriangleImpl<T>& shape) {
    return {frame.In(shape.A), frame.In(shape.B), frame.In(shape.C)};
}
template <class Frame, class T> TnxCapsule RawShape(Frame& frame, const CapsuleImpl<T>& shape) {
    return {frame.In(shape.A), frame.In(shape.B), frame.In(shape.Radius)};
}
template <class Frame, class T> TnxSegment RawShape(Frame& frame, const SegmentImpl<T>& shape) {
    return {frame.In(shape.A), frame.In(shape.B)};
}

namespace detail {

template <class T, class Function, class Shape>
TNX_INLINE std::optional<HitImpl<T>> Cast(Function raycast, const RayImpl<T>& ray,
                                          const Shape& shape, T maxDistance) {
    const QueryFrame<T> frame(ray.Origin, shape);
    const TnxRaycast cast = Borrowing<T>([&] {
        return raycast({frame.In(ray.Origin), RawUnits(ray.Direction)}, RawShape(frame, shape),
                       frame.In(maxDistance));
    });
    if (!cast.found) {
        return std::nullopt;
    }
    return HitImpl<T>{frame.Out(cast.hit.distance), frame.Out(cast.hit.point),
                      UnitsOf<UnitOf<T>>(cast.hit.normal)};
}

/// Calls a function of two shapes, measured from `origin`, and hands its frame and result to
/// `read`.
template <class T, class Function, class A, class B, class Read>
TNX_INLINE auto OfPair(Function function, Vec3<T> origin, const A& a, const B& b,
                       const Read& read) {
    const QueryFrame<T> frame(origin, a, b);
    return read(frame,
                Borrowing<T>([&] { return function(RawShape(frame, a), RawShape(frame, b)); }));
}

} // namespace detail

#define TNX_RAYCAST(Shape, name)                                                                   \
    template <class T>                                                                             \
    std::optional<HitImpl<T>> Raycast(const RayImpl<T>& ray, const Shape##Impl<T>& shape,          \
                                      detail::Like<T> maxDistance =                                \
                                          (std::numeric_limits<T>::max)()) {                       \
        return detail::Cast(tnx_##name##_raycast, ray, shape, maxDistance);                        \
    }
/// Where the ray first meets a shape, up to `maxDistance`. A plane or a triangle is hit from either
/// side, and missed by a ray parallel to it. A hit out of range is a miss, and does not count.
TNX_RAYCAST(Plane, plane)
TNX_RAYCAST(Sphere, sphere)
TNX_RAYCAST(Box, box)
TNX_RAYCAST(Triangle, triangle)
TNX_RAYCAST(Capsule, capsule)
#undef TNX_RAYCAST

#define TNX_CLOSEST_POINT(Shape, name)                                                             \
    template <class T>                                                                             \
    Vec3<T> ClosestPoint(const Shape##Impl<T>& shape, detail::Like<Vec3<T>> point) {               \
        const detail::QueryFrame<T> frame(point, shape);                                           \
        return frame.Out(detail::Borrowing<T>(                                                     \
            [&] { return tnx_##name##_closest_point(RawShape(frame, shape), frame.In(point)); })); \
    }
/// The point of a shape that is nearest to `point`. An empty shape gives `point`, counted.
TNX_CLOSEST_POINT(Plane, plane)
TNX_CLOSEST_POINT(Sphere, sphere)
TNX_CLOSEST_POINT(Box, box)
TNX_CLOSEST_POINT(Triangle, triangle)
TNX_CLOSEST_POINT(Capsule, capsule)
TNX_CLOSEST_POINT(Segment, segment)
#undef TNX_CLOSEST_POINT
TNX_REFUSE_PER_TICK(ClosestPoint)

#define TNX_OVERLAPS(First, Second, function, origin)                                              \
    template <class T> bool Overlaps(const First##Impl<T>& a, const Second##Impl<T>& b) {          \
        return detail::OfPair(function, origin, a, b,                                              \
                              [](const auto& /*frame*/, bool overlaps) { return overlaps; });      \
    }
#define TNX_OVERLAPS_EITHER_WAY(First, Second, function, origin)                                   \
    TNX_OVERLAPS(First, Second, function, origin)                                                  \
    template <class T> bool Overlaps(const Second##Impl<T>& b, const First##Impl<T>& a) {          \
        return Overlaps(a, b);                                                                     \
    }
/// Whether two spheres, boxes or capsules share a point.
TNX_OVERLAPS(Sphere, Sphere, tnx_sphere_overlaps_sphere, b.Center)
TNX_OVERLAPS(Box, Box, tnx_box_overlaps_box, b.Min)
TNX_OVERLAPS(Capsule, Capsule, tnx_capsule_overlaps_capsule, b.A)
TNX_OVERLAPS_EITHER_WAY(Box, Sphere, tnx_box_overlaps_sphere, b.Center)
TNX_OVERLAPS_EITHER_WAY(Box, Capsule, tnx_box_overlaps_capsule, b.A)
TNX_OVERLAPS_EITHER_WAY(Capsule, Sphere, tnx_capsule_overlaps_sphere, b.Center)
#undef TNX_OVERLAPS_EITHER_WAY
#undef TNX_OVERLAPS

/// The least distance between two segments.
template <class T> T Distance(const SegmentImpl<T>& a, const SegmentImpl<T>& b) {
    return detail::OfPair(
        tnx_segment_distance, a.A, a, b,
        [](const auto& frame, TnxFixed32 distance) { return frame.Out(distance); });
}
/// The shortest segment from a point of `a` to a point of `b`. Of several, it is the one nearest to
/// `a.A`.
template <class T> SegmentImpl<T> ClosestPoints(const SegmentImpl<T>& a, const SegmentImpl<T>& b) {
    return detail::OfPair(tnx_segment_closest_points, a.A, a, b,
                          [](const auto& frame, TnxSegment link) {
                              return SegmentImpl<T>{frame.Out(link.a), frame.Out(link.b)};
                          });
}

} // namespace tnx
