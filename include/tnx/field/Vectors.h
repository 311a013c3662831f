// Vectors whose components are fields. Include <tnx/FieldProxy.h>.
#pragma once

#include <tnx/field/Local.h>

namespace tnx {

/// Three fields or Locals that are the components of one vector: `FieldVec3 v{x, y, z};`. It keeps
/// a Local's elements alive, as an expression does.
template <class T, FieldWidth W> struct FieldVec3 {
    FieldProxy<T, W> X;
    FieldProxy<T, W> Y;
    FieldProxy<T, W> Z;

    /// A component: a field, or a Local.
    class Component {
    public:
        template <class... Arguments>
            requires std::is_constructible_v<FieldProxy<T, W>, Arguments...>
        TNX_INLINE Component(Arguments... arguments) : m_Field(arguments...) {}
        template <class U>
        TNX_INLINE Component(const Local<U, W>& local) : m_Field(local), m_Lender(local.Lender()) {}
        template <
            class U,
            class =
                remedy::a_view_would_outlive_this_Local_so_name_the_Local_or_return_it_as_a_Local>
        Component(const Local<U, W>&&)
            TNX_DELETE("this view would outlive its Local: name the Local");

    private:
        friend FieldVec3;
        FieldProxy<T, W> m_Field;
        detail::Lender* m_Lender = nullptr;
    };

    TNX_INLINE FieldVec3(const Component& x, const Component& y, const Component& z)
        : X(x.m_Field), Y(y.m_Field), Z(z.m_Field), m_Lenders{x.m_Lender, y.m_Lender, z.m_Lender} {
        Borrow();
    }
    TNX_INLINE FieldVec3(const FieldVec3& other)
        : X(other.X), Y(other.Y), Z(other.Z),
          m_Lenders{other.m_Lenders[0], other.m_Lenders[1], other.m_Lenders[2]} {
        Borrow();
    }
    ~FieldVec3() = default;

    /// Copies elements, under the same rule as a FieldProxy.
    // NOLINTBEGIN(misc-unconventional-assign-operator, bugprone-unhandled-self-assignment)
    const FieldVec3& operator=(const FieldVec3& other) const& {
        X = other.X;
        Y = other.Y;
        Z = other.Z;
        return *this;
    }
    template <class A>
        requires detail::Same<detail::Bare<A>, FieldVec3>
    const FieldVec3& operator=(A&& other) & {
        return detail::MeansElements<A>() ? std::as_const(*this) = other : *this;
    }
    // NOLINTEND(misc-unconventional-assign-operator, bugprone-unhandled-self-assignment)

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

    /// For the library's own headers: `Op` on its components, followed by `more`.
    template <class Op, class... More> TNX_INLINE auto Into(const More&... more) const {
        return detail::Grow<Op>(Tree(0), Tree(1), Tree(2), more...);
    }
    [[nodiscard]] TNX_INLINE auto Tree(size_t axis) const {
        return detail::LentLeaf((axis == 0 ? X : axis == 1 ? Y : Z).Tree(), m_Lenders[axis]);
    }
    template <class Result> TNX_INLINE void Store(const FieldExpression<Result>& result) const {
        static_assert(!std::is_const_v<T>, "this field is read-only");
        detail::Store(detail::Outputs<std::remove_const_t<T>, W, 3>{{X.Tree(), Y.Tree(), Z.Tree()}},
                      result.Root);
    }

private:
    TNX_INLINE void Borrow() {
        m_Loans[0].Start(m_Lenders[0], X.m_Data);
        m_Loans[1].Start(m_Lenders[1], Y.m_Data);
        m_Loans[2].Start(m_Lenders[2], Z.m_Data);
    }

    // A Local that ends writes to these, also in a const vector.
    mutable detail::Lender* m_Lenders[3];
    mutable detail::Loan m_Loans[3];
};

template <class T, FieldWidth W>
FieldVec3(const FieldProxy<T, W>&, const FieldProxy<T, W>&, const FieldProxy<T, W>&)
    -> FieldVec3<T, W>;

namespace detail {

template <class Op, class A, class B, FieldWidth W>
TNX_INLINE auto OfTwoVectors(const FieldVec3<A, W>& a, const FieldVec3<B, W>& b) {
    return a.template Into<Op>(b.Tree(0), b.Tree(1), b.Tree(2));
}
template <class Op, class A, class B, FieldWidth W>
TNX_INLINE auto OfTwoVectors(const FieldVec3<A, W>& a, Vec3<B> b) {
    return a.template Into<Op>(TreeOf(b.X), TreeOf(b.Y), TreeOf(b.Z));
}

} // namespace detail

/// The length, as an expression.
template <class T, FieldWidth W> TNX_INLINE auto Length(const FieldVec3<T, W>& v) {
    return v.template Into<detail::LengthOp>();
}
/// The dot product, as an expression.
template <class A, class B, FieldWidth W>
TNX_INLINE auto Dot(const FieldVec3<A, W>& a, const FieldVec3<B, W>& b) {
    return detail::OfTwoVectors<detail::DotOp>(a, b);
}
/// The dot product with one vector, as an expression.
template <class A, class B, FieldWidth W> TNX_INLINE auto Dot(const FieldVec3<A, W>& a, Vec3<B> b) {
    return detail::OfTwoVectors<detail::DotOp>(a, b);
}
/// The dot product with a per-tick vector, which keeps the rate.
template <class A, class B, FieldWidth W>
TNX_INLINE auto Dot(const FieldVec3<A, W>& a, const PerTick<Vec3<B>>& b) {
    return Dot(a, b.Rate()) * b.Step();
}
/// The distance between points, as an expression.
template <class A, class B, FieldWidth W>
TNX_INLINE auto Distance(const FieldVec3<A, W>& a, const FieldVec3<B, W>& b) {
    return detail::OfTwoVectors<detail::DistanceOp>(a, b);
}
/// The distance to one point, as an expression.
template <class A, FieldWidth W>
TNX_INLINE auto Distance(const FieldVec3<A, W>& a, Vec3<std::remove_const_t<A>> b) {
    return detail::OfTwoVectors<detail::DistanceOp>(a, b);
}

/// `out = Cross(a, b)`.
template <class T, class A, class B, FieldWidth W>
void Cross(const FieldVec3<T, W>& out, const FieldVec3<A, W>& a, const FieldVec3<B, W>& b) {
    out.Store(detail::OfTwoVectors<detail::CrossOp>(a, b));
}

/// `out = Normalize(v)`. The zero vector stays zero and does not count.
template <class U, class T, FieldWidth W>
void Normalize(const FieldVec3<U, W>& out, const FieldVec3<T, W>& v) {
    out.Store(v.template Into<detail::NormalizeOp>());
}

/// `out = Rotate(rotation, v)`.
template <class T, class V, FieldWidth W>
void Rotate(const FieldVec3<T, W>& out, QuatImpl<detail::UnitOf<T>> rotation,
            const FieldVec3<V, W>& v) {
    using detail::TreeOf;
    out.Store(v.template Into<detail::RotateOp>(TreeOf(rotation.X), TreeOf(rotation.Y),
                                                TreeOf(rotation.Z), TreeOf(rotation.W)));
}
template <class T, class U, class V, FieldWidth W,
          class = remedy::keep_the_whole_rotation_and_rotate_the_original_fields_by_it>
void Rotate(const FieldVec3<T, W>&, const detail::QuatTurn<U>&, const FieldVec3<V, W>&)
    TNX_DELETE("this would round a per-tick turn: keep the whole rotation, and rotate by that");

} // namespace tnx
