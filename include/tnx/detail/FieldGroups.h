// Statements that write several fields at once, planar vectors, and totals. Include
// <tnx/FieldProxy.h>.
#pragma once

#include <tnx/detail/FieldView.h>

namespace tnx {
namespace detail {

/// Runs a statement that writes the two or three fields `outputs` and reads `inputs`: `kernel` for
/// the whole run if there is one, else `each` for every entity that takes part.
template <bool HasKernel, class T, FieldWidth W, size_t N, class Kernel, class Each,
          class... Inputs>
TNX_INLINE void Together(const FieldProxy<T, W> (&outputs)[N], [[maybe_unused]] Kernel kernel,
                         [[maybe_unused]] Each each, [[maybe_unused]] const Inputs&... inputs) {
    if constexpr (W == FieldWidth::Scalar) {
        each(0);
    } else {
        const Run span = outputs[0].Tree().Span;
        Inspector<N> inspector{span, {}};
        for (size_t i = 0; i < N; ++i) {
            inspector.Written[i] = outputs[i].Data();
        }
        for (size_t i = 0; i < N; ++i) {
            inspector.Refuse(outputs[i].Data() == outputs[(i + 1) % N].Data(), TNX_ERROR_OVERLAP);
            inspector(outputs[i].Tree());
        }
        const TnxMask* const mask = W == FieldWidth::WideMask ? &span.Mask : nullptr;
        if (!inspector.Passes(TreeOf(inputs)...)) {
            return;
        }
        if constexpr (HasKernel) {
            Out32::Report(kernel(span.Count, mask));
        } else {
            ForEachActive(true, span.Count, mask, each);
        }
    }
}

template <class T> inline constexpr bool Is32 = Same<StorageOf<std::remove_const_t<T>>, Fixed32>;

/// `position += velocity * dt; velocity = slowed(velocity)`.
template <class T, FieldWidth W, class Kernel, class Slowed>
TNX_INLINE void MoveAndSlow(FieldProxy<T, W> position, FieldProxy<T, W> velocity, T k, SimStep dt,
                            Kernel kernel, Slowed slowed) {
    T* const p = position.Data();
    T* const v = velocity.Data();
    const auto whole = [&](size_t n, const TnxMask* mask) -> TnxStatus {
        if constexpr (Is32<T>) {
            return kernel(RawArray(p), RawArray(v), T::Unwrap(k), dt.Hz(), dt.Tick(), n, mask);
        } else {
            const TnxMask flags = W == FieldWidth::WideMask ? *mask : TnxMask{};
            Vectorized(n, [=](size_t i) TNX_INLINE_LAMBDA {
                const bool active = W != FieldWidth::WideMask || IsActive(flags, i);
                p[i] = Select<T>(active, p[i] + v[i] * dt, p[i]);
                v[i] = Select<T>(active, slowed(v[i]), v[i]);
            });
            return TNX_OK;
        }
    };
    const auto one = [&](size_t /*i*/) {
        *p += *v * dt;
        *v = slowed(*v);
    };
    static_assert(!UnitNumber<T>, "positions and velocities are scalars");
    Together<true, T, W>({position, velocity}, whole, one, dt);
}

} // namespace detail

/// `position += velocity * dt; velocity -= velocity * k * dt`, in one pass. `k` is per second.
template <class T, FieldWidth W>
TNX_INLINE void Advance(FieldProxy<T, W> position, FieldProxy<T, W> velocity, detail::Like<T> k,
                        SimStep dt) {
    detail::MoveAndSlow(position, velocity, k, dt, tnx_field_advance,
                        [k, dt](T v) { return v - v * k * dt; });
}

/// `position += velocity * dt; velocity *= k`, in one pass. A per-tick factor takes at least one
/// unit every tick, which stops slow bodies early: prefer Advance.
template <class T, FieldWidth W>
TNX_INLINE void AdvanceScaled(FieldProxy<T, W> position, FieldProxy<T, W> velocity,
                              detail::Like<T> k, SimStep dt) {
    detail::MoveAndSlow(position, velocity, k, dt, tnx_field_advance_scaled,
                        [k](T v) { return v * k; });
}

/// Sets `sine` and `cosine` from radians or angles, for little more than the price of one.
template <class U, class T, FieldWidth W>
void SinCos(FieldProxy<U, W> sine, FieldProxy<U, W> cosine, FieldProxy<T, W> angle) {
    constexpr bool isAngle = detail::Same<const T, const Angle>;
    const auto kernel = [&](size_t n, const TnxMask* mask) {
        auto* const s = detail::RawArray(sine.Data());
        auto* const c = detail::RawArray(cosine.Data());
        const auto* const from = detail::RawArray(angle.Data());
        return isAngle
                   ? tnx_field_angle_sin_cos(s, c, reinterpret_cast<const TnxAngle*>(from), n, mask)
                   : tnx_field_sin_cos(s, c, from, n, mask);
    };
    const auto each = [&](size_t i) {
        const CosSin<U> both = [](std::remove_const_t<T> value) {
            if constexpr (isAngle) {
                return value.template SinCos<U>();
            } else {
                return SinCos(value);
            }
        }(angle.Data()[i]);
        sine.Data()[i] = both.Sin;
        cosine.Data()[i] = both.Cos;
    };
    detail::Together<detail::Same<detail::StorageOf<U>, FixedUnit>, U, W>({sine, cosine}, kernel,
                                                                          each, angle);
}

/// Three fields or Locals that are the components of one vector: `FieldVec3 v{x, y, z};`.
template <class T, FieldWidth W> struct FieldVec3 {
    FieldProxy<T, W> X;
    FieldProxy<T, W> Y;
    FieldProxy<T, W> Z;

    /// Entity `i`'s vector.
    [[nodiscard]] Vec3<std::remove_const_t<T>> At(size_t i) const {
        return {X.Data()[i], Y.Data()[i], Z.Data()[i]};
    }
    /// Sets entity `i`'s vector.
    void Set(size_t i, Vec3<std::remove_const_t<T>> value) const {
        X.Data()[i] = value.X;
        Y.Data()[i] = value.Y;
        Z.Data()[i] = value.Z;
    }
};

template <class T, FieldWidth W>
FieldVec3(FieldProxy<T, W>, FieldProxy<T, W>, FieldProxy<T, W>) -> FieldVec3<T, W>;

/// The length, as an expression.
template <class T, FieldWidth W> auto Length(const FieldVec3<T, W>& v) {
    return detail::Build<detail::LengthOp>(v.X, v.Y, v.Z);
}
/// The dot product, as an expression.
template <class A, class B, FieldWidth W>
auto Dot(const FieldVec3<A, W>& a, const FieldVec3<B, W>& b) {
    return FieldExpression(detail::MakeNode<detail::DotOp>(a.X.Tree(), a.Y.Tree(), a.Z.Tree(),
                                                           b.X.Tree(), b.Y.Tree(), b.Z.Tree()));
}
/// The dot product with one vector, as an expression.
template <class A, class B, FieldWidth W> auto Dot(const FieldVec3<A, W>& a, Vec3<B> b) {
    return detail::Build<detail::DotOp>(a.X, a.Y, a.Z, b.X, b.Y, b.Z);
}
/// The distance between points, as an expression.
template <class A, class B, FieldWidth W>
auto Distance(const FieldVec3<A, W>& a, const FieldVec3<B, W>& b) {
    return detail::Build<detail::DistanceOp>(a.X, a.Y, a.Z, b.X, b.Y, b.Z);
}
/// The distance to one point, as an expression.
template <class A, FieldWidth W>
auto Distance(const FieldVec3<A, W>& a, Vec3<std::remove_const_t<A>> b) {
    return detail::Build<detail::DistanceOp>(a.X, a.Y, a.Z, b.X, b.Y, b.Z);
}

#define TNX_AXES(v)                                                                                \
    detail::RawArray((v).X.Data()), detail::RawArray((v).Y.Data()), detail::RawArray((v).Z.Data())

/// `out = Cross(a, b)`.
template <class T, class A, class B, FieldWidth W>
void Cross(const FieldVec3<T, W>& out, const FieldVec3<A, W>& a, const FieldVec3<B, W>& b) {
    detail::Together<detail::Is32<T> && detail::Is32<A> && detail::Is32<B>, T, W>(
        {out.X, out.Y, out.Z},
        [&](size_t n, const TnxMask* mask) {
            return tnx_field_cross(TNX_AXES(out), TNX_AXES(a), TNX_AXES(b), n, mask);
        },
        [&](size_t i) { out.Set(i, Cross(a.At(i), b.At(i))); }, a.X, a.Y, a.Z, b.X, b.Y, b.Z);
}

/// `out = Normalize(v)`. The zero vector stays zero and does not count.
template <detail::UnitNumber U, class T, FieldWidth W>
void Normalize(const FieldVec3<U, W>& out, const FieldVec3<T, W>& v) {
    detail::Together<detail::FixedNumber<U>, U, W>(
        {out.X, out.Y, out.Z},
        [&](size_t n, const TnxMask* mask) {
            return tnx_field_normalize(TNX_AXES(out), TNX_AXES(v), n, mask);
        },
        [&](size_t i) { out.Set(i, Normalize(v.At(i)).value_or(Vec3<U>())); }, v.X, v.Y, v.Z);
}

/// `out = Rotate(rotation, v)`.
template <class T, class V, FieldWidth W>
void Rotate(const FieldVec3<T, W>& out, QuatImpl<detail::UnitOf<T>> rotation,
            const FieldVec3<V, W>& v) {
    detail::Together<detail::FixedNumber<T>, T, W>(
        {out.X, out.Y, out.Z},
        [&](size_t n, const TnxMask* mask) {
            return tnx_field_rotate(TNX_AXES(out), TNX_AXES(v), detail::BitCast<TnxQuat>(rotation),
                                    n, mask);
        },
        [&](size_t i) { out.Set(i, Rotate(rotation, v.At(i))); }, v.X, v.Y, v.Z);
}

#undef TNX_AXES

/// The sum of a field, which often exceeds its element type. In fixed point it is exact, so the
/// totals of blocks add up to the same in any order.
template <class T> struct FieldSum {
    /// The raw sum; in float mode, a double.
    std::conditional_t<detail::FixedNumber<T>, int64_t, double> Value = 0;

    /// Adds another block's total. It is exact for up to 2^32 elements in all.
    FieldSum& operator+=(FieldSum other) {
        Value += other.Value;
        return *this;
    }

    /// The sum over `count`, to nearest: the mean, or with 1 the sum itself, saturated.
    [[nodiscard]] T Over(uint32_t count) const {
        if constexpr (detail::FixedNumber<T>) {
            return T::FromRatio(Value, int64_t{count} * detail::OpsOf<T>::One);
        } else {
            return T::FromDouble(Value / count);
        }
    }
};

namespace detail {

/// Reduces a field with `kernel`, or by `fold` over the entities that take part. Gives nothing if
/// none does.
template <class Result, class T, FieldWidth W, class Kernel, class Fold>
std::optional<Result> Reduce(const FieldProxy<T, W>& field, [[maybe_unused]] Kernel kernel,
                             [[maybe_unused]] Fold fold) {
    const Run span = field.Tree().Span;
    const TnxMask* const mask = W == FieldWidth::WideMask ? &span.Mask : nullptr;
    std::optional<Result> result;
    if (!Inspector<0>{span, {}}.Passes(field.Tree())) {
        return result;
    }
    if constexpr (FixedNumber<std::remove_const_t<T>>) {
        Result value{};
        return kernel(&value, RawArray(field.Data()), span.Count, mask) == TNX_OK ? value : result;
    } else {
        ForEachActive(true, span.Count, mask, [&](size_t i) {
            const auto value = static_cast<Result>(field.Data()[i].Value);
            result = result ? fold(*result, value) : value;
        });
        return result;
    }
}

template <class T, FieldWidth W, class Kernel, class Fold>
auto Extreme(const FieldProxy<T, W>& field, Kernel kernel, Fold fold) {
    using Value = std::remove_const_t<T>;
    const auto raw = Reduce<typename OpsOf<Value>::Raw>(field, kernel, fold);
    return raw ? std::optional(Value::Wrap(*raw)) : std::nullopt;
}

} // namespace detail

/// The sum over the entities that take part.
template <class T, FieldWidth W>
FieldSum<std::remove_const_t<T>> Sum(const FieldProxy<T, W>& field) {
    using Raw = decltype(FieldSum<std::remove_const_t<T>>::Value);
    return {
        detail::Reduce<Raw>(field, tnx_field_sum, [](Raw a, Raw b) { return a + b; }).value_or(0)};
}

/// The smallest element, or nothing if no entity takes part.
template <class T, FieldWidth W> auto Smallest(const FieldProxy<T, W>& field) {
    return detail::Extreme(field, tnx_field_smallest, [](auto a, auto b) { return b < a ? b : a; });
}
/// The largest element, or nothing if no entity takes part.
template <class T, FieldWidth W> auto Largest(const FieldProxy<T, W>& field) {
    return detail::Extreme(field, tnx_field_largest, [](auto a, auto b) { return a < b ? b : a; });
}

} // namespace tnx
