// Parameters that know from which place in the source they were passed. Include <tnx/Audit.h>.
#pragma once

#include <tnx/detail/Literal.h>
#include <tnx/detail/Overloads.h>
#include <tnx/detail/Refusal.h>

#include <source_location>
#include <type_traits>

namespace tnx::audit {

using Place = std::source_location;

template <class T> concept HasRate = requires(const T& value) { value.Rate(); };

/// What an operand accepts. Per-tick values have operators of their own, unless it is `Stored`.
enum class Takes { Derived, Convertible, Stored };

template <class U, class T, Takes How>
concept Accepts = !std::is_floating_point_v<U> && (How == Takes::Stored || !HasRate<U>) &&
                  (How == Takes::Derived ? std::is_convertible_v<const U*, const T*>
                                         : std::is_convertible_v<const U&, T>);

/// A number or a vector.
template <class T, Takes How> struct Located : T {
    template <Accepts<T, How> U>
    TNX_INLINE constexpr Located(const U& value, Place where = Place::current())
        : T(Converted(value)), Where(where) {}
    /// A literal has no place. The other operand does.
    template <class F>
        requires(How != Takes::Derived) && std::is_floating_point_v<F> &&
                std::is_convertible_v<F, T>
    consteval Located TNX_LITERAL_ONLY(literal)
        : T(T::Wrap(T::RawLiteral(detail::KnownFloat(literal)))) {}

    Place Where;

private:
    TNX_INLINE static constexpr T Converted(T value) { return value; }
};

template <class T> inline constexpr bool IsLocated = false;
template <class T, Takes How> inline constexpr bool IsLocated<Located<T, How>> = true;

/// The place of an operator. Clang gives where an operand starts, which for the left one is the
/// same throughout `a * b * c`.
template <class A, class B> TNX_INLINE constexpr Place Either(const A& left, const B& right) {
    return right.Where.line() != 0 ? right.Where : left.Where;
}

/// A run-time float. A default argument would do, but not through a pointer to the function.
template <class F> struct LocatedFloat {
    template <class U>
        requires std::is_convertible_v<const U&, F>
    LocatedFloat(const U& value, Place where = Place::current())
        : Value(static_cast<F>(value)), Where(where) {}

    F Value;
    Place Where;
};

/// The left side of a compound assignment.
template <class T, bool MayHaveRate> struct Target {
    template <class U>
        requires std::is_convertible_v<U*, T*> && (MayHaveRate || !HasRate<U>)
    TNX_INLINE constexpr Target(U& value, Place where = Place::current())
        : Value(value), Where(where) {}

    T& Value;
    Place Where;
};

/// A `T`, and nothing that only converts to one.
template <class T> struct Reference {
    template <class U>
        requires std::is_convertible_v<const U*, const T*>
    TNX_INLINE constexpr Reference(const U& value, Place where = Place::current())
        : Value(value), Where(where) {}

    const T& Value;
    Place Where;
};

} // namespace tnx::audit
