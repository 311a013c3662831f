// Field expressions as trees, and their evaluation: element by element at Scalar width and in float
// mode, and otherwise one kernel call for each node and tile.
#pragma once

#include <tnx/detail/Active.h>
#include <tnx/detail/FieldOps.h>

#include <tnx/detail/PushMacros.h>

#include <cstring>
#include <utility>

#include <tnx/detail/PopMacros.h>

// Trees must dissolve into their caller, or a loop over one would not vectorize.
#if defined(__GNUC__)
#define TNX_INLINE [[gnu::always_inline]] inline
#define TNX_INLINE_LAMBDA __attribute__((always_inline))
#else
#define TNX_INLINE inline
#define TNX_INLINE_LAMBDA
#endif

namespace tnx {

/// How many entities a FieldProxy spans.
enum class FieldWidth {
    /// One entity.
    Scalar,
    /// A run of entities.
    Wide,
    /// The entities of a run whose flags are active.
    WideMask
};

/// The most entities that a Local holds, and the most in a block of ForEachBlock. Each Local and
/// each level of an expression takes 4 bytes of stack for each.
inline constexpr size_t FieldTile = 1024;

namespace detail {

/// The entities that a statement covers.
struct Run {
    size_t Count;
    /// Its flags are null unless the width is WideMask.
    TnxMask Mask;
};

/// The length of a Local that failed, which matches no other.
inline constexpr size_t FailedRun = SIZE_MAX;

/// The part of a run that is being evaluated.
struct Window {
    size_t Start;
    size_t Count;
    const TnxMask* Mask;
};

/// Stack space for one intermediate value.
struct Tile {
    alignas(32) int32_t Data[FieldTile];
};

/// A masked kernel keeps idle slots as they are, and stack garbage there would slow the next.
inline void Clear(int32_t* data, size_t count) { tnx_field_fill(data, 0, count, nullptr); }

/// A field in an expression.
template <class T, FieldWidth W> struct Leaf {
    using Type = T;
    static constexpr bool HasFloats = Same<StorageOf<T>, float>;
    static constexpr bool MayCount = false;
    static constexpr unsigned Widths = 1U << static_cast<unsigned>(W);

    const T* Data;
    Run Span;

    TNX_INLINE T At(size_t i, bool /*active*/) const { return Data[i]; }
    template <class Visitor> TNX_INLINE void Visit(Visitor& visitor) const { visitor(*this); }
    In<StorageOf<T>> Evaluate(const Window& window, Tile& /*spare*/) const {
        return {RawArray(Data + window.Start)};
    }
};

/// A number, an integer or a time step in an expression.
template <class T> struct Constant {
    using Type = T;
    static constexpr bool HasFloats = Same<StorageOf<T>, float>;
    static constexpr bool MayCount = false;
    static constexpr unsigned Widths = 0;

    T Value;

    TNX_INLINE T At(size_t /*i*/, bool /*active*/) const { return Value; }

    template <class Visitor> TNX_INLINE void Visit([[maybe_unused]] Visitor& visitor) const {
        if constexpr (Same<T, SimStep>) {
            visitor(Value);
        }
    }

    auto Evaluate([[maybe_unused]] const Window& window, [[maybe_unused]] Tile& spare) const {
        if constexpr (Same<T, SimStep> || Integer<T>) {
            return Value;
        } else {
            return Uniform<StorageOf<T>>{BitCast<int32_t>(Value),
                                         {spare.Data, window.Count, nullptr}};
        }
    }
};

template <class T> inline constexpr bool IsLeaf = false;
template <class T, FieldWidth W> inline constexpr bool IsLeaf<Leaf<T, W>> = true;
template <class T> inline constexpr bool IsConstant = false;
template <class T> inline constexpr bool IsConstant<Constant<T>> = true;

/// Reads back element `i` of an evaluated operand of type `T`.
template <class T, class K> T Element(In<K> operand, size_t i) {
    return BitCast<T>(operand.Data[i]);
}
template <class T, class K> T Element(Uniform<K> operand, size_t /*i*/) {
    return BitCast<T>(operand.Value);
}
template <class T> T Element(Like<T> operand, size_t /*i*/) { return operand; }

/// An integer that fits the type beside it gives the same result as that number, which kernels
/// take. The same goes for the rate of `x / dt`.
template <class Op, class K, class T> auto AsNumber(T operand, Out<K> spare, bool& fits) {
    if constexpr (Narrow<K> && Same<T, SimStep> && Same<Op, DivOp>) {
        return AsNumber<Op>(operand.Hz(), spare, fits);
    } else if constexpr (Narrow<K> && Integer<T>) {
        fits = fits && OpsOf<K>::Holds(Operand(operand));
        return Uniform<K>{fits ? K::FromInt(operand).Value : 0, spare};
    } else {
        return operand;
    }
}

template <size_t I, class E> struct Slot {
    E Tree;
};

template <class Op, class Indices, class... Es> struct Branch;

template <class Op, size_t... I, class... Es>
struct Branch<Op, std::index_sequence<I...>, Es...> : Slot<I, Es>... {
    using Type = decltype(Op::Apply(std::declval<typename Es::Type>()...));
    using Kind = StorageOf<Type>;
    static constexpr bool HasFloats = Same<Kind, float> || (Es::HasFloats || ...);
    static constexpr bool MayCount = Narrow<Kind> || (Es::MayCount || ...);
    static constexpr unsigned Widths = (Es::Widths | ...);

    TNX_INLINE Type At(size_t i, bool active) const {
        return Op::Apply(Guarded<I>(Slot<I, Es>::Tree.At(i, active), active)...);
    }
    template <class Visitor> TNX_INLINE void Visit(Visitor& visitor) const {
        (Slot<I, Es>::Tree.Visit(visitor), ...);
    }

    In<Kind> Evaluate(const Window& window, Tile& spare) const {
        // A first operand that is a node has cleared the tile already.
        if (window.Mask != nullptr && !((I == 0 && !IsLeaf<Es> && !IsConstant<Es>) || ...)) {
            Clear(spare.Data, window.Count);
        }
        Into(spare.Data, window, spare);
        return {spare.Data};
    }

    /// Only this last step writes to `out`, so a field may stand on both sides. The first operand
    /// uses `spare`, which may be `out`, and so a chain such as `a * b + c - d` needs one tile.
    void Into(int32_t* out, const Window& window, Tile& spare) const {
        Tile others[sizeof...(Es) > 1 ? sizeof...(Es) - 1 : 1];
        Tile* const tiles[] = {(I == 0 ? &spare : &others[I == 0 ? 0 : I - 1])...};
        Finish({out, window.Count, window.Mask}, tiles,
               Slot<I, Es>::Tree.Evaluate(window, *tiles[I])...);
    }

private:
    template <size_t Index, class T>
    TNX_INLINE static T Guarded(T operand, [[maybe_unused]] bool active) {
        if constexpr (std::is_base_of_v<Partial, Op> && Index + 1 == sizeof...(Es) &&
                      Same<StorageOf<T>, float>) {
            return Select(active, operand, BitCast<T>(1.0F));
        } else {
            return operand;
        }
    }

    /// The type that an integer operand stands beside: the result's, or in a comparison the
    /// other's.
    static auto Beside() {
        if constexpr (!Same<Kind, Truth>) {
            return Kind();
        } else {
            return std::conditional_t<(Same<StorageOf<typename Es::Type>, FixedUnit> || ...),
                                      FixedUnit, Fixed32>();
        }
    }

    template <class... Operands>
    static void Finish(Out<Kind> out, Tile* const* tiles, Operands... operands) {
        using Number = decltype(Beside());
        using Kernels =
            std::conditional_t<Same<Op, DivOp> && (Same<Operands, SimStep> || ...), MulOp, Op>;
        if constexpr (requires(Out<Number> spare, bool fits) {
                          Kernels::Kernel(out, AsNumber<Op>(operands, spare, fits)...);
                      }) {
            bool fits = true;
            const auto run = [&](auto... numbers) {
                if (fits) {
                    Kernels::Kernel(out, numbers...);
                }
            };
            run(AsNumber<Op>(operands, Out<Number>{tiles[I]->Data, out.Count, nullptr}, fits)...);
            if (fits) {
                return;
            }
        }
        for (size_t i = 0; i < out.Count; ++i) {
            if (TakesPart(out.Mask, i)) {
                const Type result = Op::Apply(Element<typename Es::Type>(operands, i)...);
                std::memcpy(out.Data + i, &result, sizeof result);
            }
        }
    }
};

template <class Op, class... Es> using Node = Branch<Op, std::index_sequence_for<Es...>, Es...>;

template <class Op, class... Es> TNX_INLINE Node<Op, Es...> MakeNode(const Es&... operands) {
    return {{operands}...};
}

/// Operand number `I` of a node.
template <size_t I, class E> TNX_INLINE const E& Child(const Slot<I, E>& node) { return node.Tree; }

} // namespace detail
} // namespace tnx
