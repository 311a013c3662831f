// Rigid transforms: a rotation and then a move, from a body's own frame to its parent's or the
// world.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/SimVector.h>
#include <tnx/World.h>

namespace tnx {

/// A transform over `T`, which is SimFloat or Fixed32. Only a result that does not fit saturates,
/// never a step on the way.
template <class T> struct TransformImpl {
    Vec3<T> Position{};
    QuatImpl<detail::UnitOf<T>> Rotation{};

    /// Applies `child` and then `parent`.
    friend TransformImpl operator*(const TransformImpl& parent, const TransformImpl& child) {
        if constexpr (detail::FixedNumber<T>) {
            return detail::Call<TransformImpl>(tnx_transform_mul, parent, child);
        } else {
            return {TransformPoint(parent, child.Position), parent.Rotation * child.Rotation};
        }
    }
    friend TransformImpl& operator*=(TransformImpl& parent, const TransformImpl& child) {
        return parent = parent * child;
    }
    friend constexpr bool operator==(TransformImpl, TransformImpl) = default;
};

/// A body's position and rotation.
using SimTransform = TransformImpl<SimFloat>;

/// From the body's frame to its parent's.
template <class T> Vec3<T> TransformPoint(const TransformImpl<T>& a, detail::Like<Vec3<T>> point) {
    if constexpr (detail::FixedNumber<T>) {
        return detail::Call<Vec3<T>>(tnx_transform_point, a, point);
    } else {
        return a.Position + a.Rotation * point;
    }
}
/// From the parent's frame to the body's.
template <class T>
Vec3<T> InverseTransformPoint(const TransformImpl<T>& a, detail::Like<Vec3<T>> point) {
    if constexpr (detail::FixedNumber<T>) {
        return detail::Call<Vec3<T>>(tnx_transform_inverse_point, a, point);
    } else {
        return Conjugate(a.Rotation) * (point - a.Position);
    }
}
TNX_REFUSE_PER_TICK(TransformPoint)
TNX_REFUSE_PER_TICK(InverseTransformPoint)

/// From the body's frame to its parent's, for a direction, a velocity or a per-tick vector.
template <class T, class V = Vec3<T>>
auto TransformDirection(const TransformImpl<T>& a, const V& v) {
    return Rotate(a.Rotation, v);
}
/// The other way.
template <class T, class V = Vec3<T>>
auto InverseTransformDirection(const TransformImpl<T>& a, const V& v) {
    return Rotate(Conjugate(a.Rotation), v);
}

/// The transform that undoes `a`.
template <class T> TransformImpl<T> Inverse(const TransformImpl<T>& a) {
    if constexpr (detail::FixedNumber<T>) {
        return detail::Call<TransformImpl<T>>(tnx_transform_inverse, a);
    } else {
        return {InverseTransformPoint(a, {}), Conjugate(a.Rotation)};
    }
}

/// A 4x4 matrix of floats.
struct RenderMatrix {
    /// Column by column, so the translation is at 12, 13 and 14.
    float Entries[16];
};

/// From the body's frame to metres from `camera`, along the world's axes. The camera is subtracted
/// before anything becomes a float. The position is an offset from `origin`.
template <class T>
RenderMatrix ToRenderMatrix(const TransformImpl<T>& a, WorldVec origin, const WorldPos& camera) {
    const TnxVec3I64 cell{origin.X, origin.Y, origin.Z};
    if constexpr (detail::FixedNumber<T>) {
        return detail::Call<RenderMatrix>(tnx_transform_to_render_matrix, a, cell, camera.ToC());
    } else {
        auto matrix = detail::BitCast<RenderMatrix>(detail::Borrowing<T>([&] {
            return tnx_transform_to_render_matrix({{}, a.Rotation.ToC()}, cell, camera.ToC());
        }));
        matrix.Entries[12] += a.Position.X.ToFloat();
        matrix.Entries[13] += a.Position.Y.ToFloat();
        matrix.Entries[14] += a.Position.Z.ToFloat();
        return matrix;
    }
}
/// The same in a world without cells.
template <class T>
RenderMatrix ToRenderMatrix(const TransformImpl<T>& a, detail::Like<Vec3<T>> camera) {
    if constexpr (detail::FixedNumber<T>) {
        return ToRenderMatrix(a, {}, {{}, detail::BitCast<Vec3<Fixed32>>(camera)});
    } else {
        return ToRenderMatrix(TransformImpl<T>{a.Position - camera, a.Rotation}, {}, {});
    }
}

} // namespace tnx
