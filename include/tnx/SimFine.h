// SimFine: the gameplay number for where four decimals are too few. It is FixedFine when
// TNX_DETERMINISM is defined and double otherwise, and accepts the same programs either way.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/FixedFine.h>
#include <tnx/SimVector.h>
#include <tnx/detail/FineMixing.h> // IWYU pragma: export

namespace tnx {

template <class T> struct SimFineImpl;

template <class T> struct detail::Traits<SimFineImpl<T>> {
    static_assert(Same<T, double> || Same<T, FixedFine>,
                  "SimFineImpl holds a double or a FixedFine");
    using Ops = std::conditional_t<Same<T, double>, DoubleOps, OpsOf<FixedFine>>;
    using Unit = SimFineImpl<T>;
    using Scalar = SimFineImpl<T>;
};

namespace detail {
/// The SimFloat of the same mode as a SimFine over `T`.
template <class T>
using NarrowFor = SimFloatImpl<std::conditional_t<Same<T, double>, float, Fixed32>>;
} // namespace detail

/// A fine number over `T`, which is double or FixedFine. Arithmetic with a SimFloat or a SimUnit
/// gives one of these, and `SimFloat(fine)` narrows it to nearest.
template <class T>
struct SimFineImpl : detail::ScalarNumber<SimFineImpl<T>, detail::UnitOf<detail::NarrowFor<T>>> {
    /// What it holds. Code that reads this does not work in both modes.
    T Value{};

    /// Zero.
    constexpr SimFineImpl() = default;
    /// A literal or a constant. It fails to compile if it is out of range, or if rounding would
    /// move it by more than 1% or to +-1. A run-time float needs FromFloat or FromDouble.
    template <class F>
        requires std::is_floating_point_v<F>
    consteval SimFineImpl TNX_LITERAL_ONLY(literal)
        : SimFineImpl(SimFineImpl::Wrap(SimFineImpl::RawLiteral(detail::KnownFloat(literal)))) {}
    /// A whole number.
    template <detail::Integer I>
    constexpr SimFineImpl(I n TNX_AND_PLACE)
        : SimFineImpl(SimFineImpl::FromInt(n TNX_PASS_PLACE)) {}
    /// Any other number, to nearest. A SimFloat or a SimUnit needs no cast, and converts back
    /// unchanged.
    template <class From>
    constexpr explicit(!detail::Same<detail::ScalarOf<From>, detail::NarrowFor<T>>)
        SimFineImpl(const detail::Number<From>& from TNX_AND_PLACE)
        : SimFineImpl(SimFineImpl::Convert(from TNX_PASS_PLACE)) {}
    /// A per-tick value, rounded to this tick's share.
    template <class From, detail::Tick Kind>
        requires(Kind != detail::Tick::Value)
    constexpr explicit SimFineImpl(const detail::Ticked<From, Kind>& from TNX_AND_PLACE)
        : SimFineImpl(TNX_WATCH(Function, place, (from), detail::StoredAs<SimFineImpl>(from))) {}

    /// The value in fixed point, in either mode.
    [[nodiscard]] constexpr FixedFine ToFixed() const { return FixedFine::Convert(*this); }

    /// For the library's own headers.
    using Narrow = detail::NarrowFor<T>;
    using Widened = detail::Widened<SimFineImpl>;
};

/// The number type for inverse masses, high powers and tiny constants.
using SimFine = SimFineImpl<std::conditional_t<IsDeterministic, FixedFine, double>>;
/// A vector of them in the plane. A SimVec2 converts to it, and `SimVec2(fine)` narrows it.
using SimFineVec2 = Vec2<SimFine>;
/// The same in space.
using SimFineVec3 = Vec3<SimFine>;

inline namespace literals {
/// A SimFine from decimal digits, never through a float.
consteval SimFine operator""_fine(const char* digits) { return SimFine(operator""_fxf(digits)); }
} // namespace literals

} // namespace tnx

template <class T>
struct std::numeric_limits<tnx::SimFineImpl<T>> : tnx::detail::SimLimits<tnx::SimFineImpl<T>> {};
template <class T>
struct std::hash<tnx::SimFineImpl<T>> : tnx::detail::Hash<tnx::SimFineImpl<T>> {};
