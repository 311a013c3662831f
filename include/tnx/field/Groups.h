// Vectors and rotations whose components are fields. Include <tnx/FieldProxy.h>.
#pragma once

#include <tnx/field/Proxy.h>

namespace tnx {
namespace detail {

/// A component of a group: a FieldProxy that keeps a Local's elements alive, as an expression does.
template <class T, FieldWidth W> class Axis : public FieldProxy<T, W> {
    using Field = FieldProxy<T, W>;

public:
    Axis() = default;
    template <class... Arguments>
        requires(sizeof...(Arguments) > 0) && std::is_constructible_v<Field, Arguments...>
    TNX_INLINE Axis(Arguments... arguments) : Field(arguments...) {}
    TNX_INLINE Axis(const Field& field, detail::Lender* lender) : Field(field), m_Lender(lender) {
        m_Loan.Start(m_Lender, this->m_Data);
    }
    template <class U> TNX_INLINE Axis(const Local<U, W>& local) : Axis(local, local.Lender()) {}
    template <class U> TNX_INLINE Axis(const Axis<U, W>& other) : Axis(other, other.Lender()) {}
    TNX_INLINE Axis(const Axis& other) : Axis(other, other.m_Lender) {}
    TNX_INLINE ~Axis() = default;
    template <
        class U,
        class = remedy::a_view_would_outlive_this_Local_so_name_the_Local_or_return_it_as_a_Local>
    Axis(const Local<U, W>&&) TNX_DELETE("this view would outlive its Local: name the Local");

    // NOLINTNEXTLINE(misc-unconventional-assign-operator, bugprone-unhandled-self-assignment)
    TNX_ASSIGNS_ELEMENTS(Axis)

    template <class... Arguments> TNX_INLINE void Bind(const Arguments&... arguments) {
        const Field field(arguments...);
        m_Loan.End();
        m_Lender = nullptr;
        Field::Bind(field);
    }

    [[nodiscard]] TNX_INLINE detail::Lender* Lender() const { return m_Lender; }
    [[nodiscard]] TNX_INLINE auto Tree() const { return this->TreeLentBy(m_Lender); }

private:
    // A Local that ends writes to these, also in a const vector.
    mutable detail::Lender* m_Lender = nullptr;
    mutable Loan m_Loan;
};

template <class A> using RunArgument = std::conditional_t<Integer<A>, size_t, A>;

/// What FieldVec2, FieldVec3 and FieldQuat share. `Self::Each(self, f)` gives `f(X, Y, ...)`.
template <class Self, class V, class T, FieldWidth W> class FieldGroup : public Assignable<Self> {
public:
    /// Makes it a copy of another view, with that one's marks.
    TNX_INLINE void Bind(const Self& other) {
        Self::Each(This(), [&](auto&... axes) TNX_INLINE_LAMBDA {
            Self::Each(other, [&](auto&... others) TNX_INLINE_LAMBDA { (axes.Bind(others), ...); });
        });
    }
    /// As for each component.
    template <Integer I> TNX_INLINE void Advance(I n) {
        Self::Each(This(), [&](auto&... axes) TNX_INLINE_LAMBDA { (axes.Advance(n), ...); });
    }
    /// Likewise.
    template <class Flags, class Bits> TNX_INLINE void MarkWrites(Flags* flags, Bits bits) {
        Self::Each(This(),
                   [&](auto&... axes) TNX_INLINE_LAMBDA { (axes.MarkWrites(flags, bits), ...); });
    }

    /// At Scalar width, the value.
    [[nodiscard]] TNX_INLINE V Value() const {
        static_assert(W == FieldWidth::Scalar,
                      "only one entity has a Value: use FieldWidth::Scalar, or At(i)");
        return W == FieldWidth::Scalar ? ValueOfOne(Tree()) : V();
    }
    /// The same.
    TNX_INLINE operator V() const
        requires(W == FieldWidth::Scalar)
    {
        return Value();
    }
    /// Entity `i`'s value.
    [[nodiscard]] V At(size_t i) const {
        return Self::Each(This(), [&](auto&... axes) { return V{axes.Data()[i]...}; });
    }
    /// Sets entity `i`'s value, whatever the mask says, and marks it.
    void Set(size_t i, V value) const {
        const auto out = Targets();
        WithIndices<SizeOf<V>>([&]<size_t... I>() { ((out.Data(I)[i] = Part<I>(value)), ...); });
        for (const Marks marks : out.Marked) {
            if (marks.Flags != nullptr) {
                marks.Flags[i] |= marks.Bits;
            }
        }
    }
    /// How many entities it spans, active or not.
    [[nodiscard]] size_t Size() const { return This().X.Size(); }

    /// For the library's own headers.
    [[nodiscard]] TNX_INLINE auto Tree() const {
        return Self::Each(This(), [](auto&... axes) TNX_INLINE_LAMBDA {
            return MakeNode<GroupOp<V>>(axes.Tree()...);
        });
    }
    [[nodiscard]] TNX_INLINE Outputs<V, W> Targets() const {
        return Self::Each(This(),
                          [](auto&... axes) TNX_INLINE_LAMBDA { return OutputsOf<V, W>(axes...); });
    }
    TNX_INLINE void Fail() {
        Self::Each(This(), [](auto&... axes) TNX_INLINE_LAMBDA { (axes.Fail(), ...); });
    }

private:
    [[nodiscard]] TNX_INLINE const Self& This() const { return static_cast<const Self&>(*this); }
    [[nodiscard]] TNX_INLINE Self& This() { return static_cast<Self&>(*this); }
};

} // namespace detail

// NOLINTBEGIN(bugprone-macro-parentheses, misc-unconventional-assign-operator,
// bugprone-unhandled-self-assignment)
#define TNX_GROUP(Name, Value, ...)                                                                \
    using Base = detail::FieldGroup<Name, Value<std::remove_const_t<T>>, T, Width>;                \
    using Base::Bind;                                                                              \
    TNX_ASSIGNS_ELEMENTS(Name)                                                                     \
    Name() = default;                                                                              \
    Name(const Name&) = default;                                                                   \
    TNX_INLINE ~Name() = default;                                                                  \
    template <class Mutable>                                                                       \
        requires detail::Same<const Mutable, T> && (!detail::Same<Mutable, T>)                     \
    TNX_INLINE Name(const Name<Mutable, Width>& other)                                             \
        : Name(other.Each(other, [](auto&... axes) { return Name(axes...); })) {}                  \
    template <class Self, class Function>                                                          \
    TNX_INLINE static auto Each(Self& self, const Function& function) {                            \
        return function(__VA_ARGS__);                                                              \
    }

/// Two fields or Locals that read like a SimVec2 or a SimDir2: `FieldVec2 v{x, y};`.
template <class T, FieldWidth Width>
struct FieldVec2 : detail::FieldGroup<FieldVec2<T, Width>, Vec2<std::remove_const_t<T>>, T, Width> {
    /// A FieldProxy, which may be given as a Local or as a constructor's arguments in braces.
    using Axis = detail::Axis<T, Width>;
    Axis X;
    Axis Y;

    TNX_INLINE FieldVec2(const Axis& x, const Axis& y) : X(x), Y(y) {}
    /// Binds each component to its array. `run` is what a FieldProxy takes after its array.
    template <class... Run> TNX_INLINE void Bind(T* x, T* y, const Run&... run) {
        X.Bind(x, static_cast<detail::RunArgument<Run>>(run)...);
        Y.Bind(y, static_cast<detail::RunArgument<Run>>(run)...);
    }
    TNX_GROUP(FieldVec2, Vec2, self.X, self.Y)
};

/// Three fields or Locals that read like a SimVec3 or a SimDir3: `FieldVec3 v{x, y, z};`.
template <class T, FieldWidth Width>
struct FieldVec3 : detail::FieldGroup<FieldVec3<T, Width>, Vec3<std::remove_const_t<T>>, T, Width> {
    /// As for FieldVec2.
    using Axis = detail::Axis<T, Width>;
    Axis X;
    Axis Y;
    Axis Z;

    TNX_INLINE FieldVec3(const Axis& x, const Axis& y, const Axis& z) : X(x), Y(y), Z(z) {}
    /// As for FieldVec2.
    template <class... Run> TNX_INLINE void Bind(T* x, T* y, T* z, const Run&... run) {
        X.Bind(x, static_cast<detail::RunArgument<Run>>(run)...);
        Y.Bind(y, static_cast<detail::RunArgument<Run>>(run)...);
        Z.Bind(z, static_cast<detail::RunArgument<Run>>(run)...);
    }
    TNX_GROUP(FieldVec3, Vec3, self.X, self.Y, self.Z)
};

/// Four fields or Locals of SimUnit that read like a SimQuat: `FieldQuat q{x, y, z, w};`.
template <class T, FieldWidth Width>
struct FieldQuat
    : detail::FieldGroup<FieldQuat<T, Width>, QuatImpl<std::remove_const_t<T>>, T, Width> {
    static_assert(detail::UnitValue<std::remove_const_t<T>>, "a rotation's fields hold SimUnit");
    /// As for FieldVec2.
    using Axis = detail::Axis<T, Width>;
    Axis X;
    Axis Y;
    Axis Z;
    Axis W;

    TNX_INLINE FieldQuat(const Axis& x, const Axis& y, const Axis& z, const Axis& w)
        : X(x), Y(y), Z(z), W(w) {}
    /// As for FieldVec2.
    template <class... Run> TNX_INLINE void Bind(T* x, T* y, T* z, T* w, const Run&... run) {
        X.Bind(x, static_cast<detail::RunArgument<Run>>(run)...);
        Y.Bind(y, static_cast<detail::RunArgument<Run>>(run)...);
        Z.Bind(z, static_cast<detail::RunArgument<Run>>(run)...);
        W.Bind(w, static_cast<detail::RunArgument<Run>>(run)...);
    }
    TNX_GROUP(FieldQuat, QuatImpl, self.X, self.Y, self.Z, self.W)
};

#undef TNX_GROUP
// NOLINTEND(bugprone-macro-parentheses, misc-unconventional-assign-operator,
// bugprone-unhandled-self-assignment)

template <class T, FieldWidth W>
FieldVec2(const FieldProxy<T, W>&, const FieldProxy<T, W>&) -> FieldVec2<T, W>;
template <class T, FieldWidth W>
FieldVec3(const FieldProxy<T, W>&, const FieldProxy<T, W>&, const FieldProxy<T, W>&)
    -> FieldVec3<T, W>;
template <class T, FieldWidth W>
FieldQuat(const FieldProxy<T, W>&, const FieldProxy<T, W>&, const FieldProxy<T, W>&,
          const FieldProxy<T, W>&) -> FieldQuat<T, W>;

namespace detail {

/// The view of `N` fields of `T`.
template <class T, FieldWidth W, size_t N>
using ViewOf = std::conditional_t<
    N == 1, FieldProxy<T, W>,
    std::conditional_t<N == 2, FieldVec2<T, W>,
                       std::conditional_t<N == 3, FieldVec3<T, W>, FieldQuat<T, W>>>>;

/// The view whose fields are what `change` makes of those of `view`.
template <FieldWidth To, class T, FieldWidth W, class Change>
TNX_INLINE FieldProxy<T, To> MapFields(const FieldProxy<T, W>& view, const Change& change) {
    return change(view);
}
template <FieldWidth To, class Self, class V, class T, FieldWidth W, class Change>
TNX_INLINE auto MapFields(const FieldGroup<Self, V, T, W>& view, const Change& change) {
    return Self::Each(static_cast<const Self&>(view), [&](auto&... axes) TNX_INLINE_LAMBDA {
        return ViewOf<T, To, SizeOf<V>>(change(axes)...);
    });
}
template <FieldWidth To, class Self, class Change>
TNX_INLINE auto MapFields(const FieldOperand<Self>& view, const Change& change) {
    return MapFields<To>(static_cast<const Self&>(view).AsField(), change);
}

} // namespace detail
} // namespace tnx
