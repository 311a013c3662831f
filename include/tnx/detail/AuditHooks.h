// The macros by which operations show themselves to the audit. Without TNX_AUDIT each leaves the
// plain code, and nothing else of the audit is read.
#pragma once

// Each inline function has another body under the audit, and a linker keeps one of the two. That
// would lose findings in silence, so the mix fails to link, in the way that ModeGuard.h explains.
#if defined(TNX_ALLOW_MIXED_MODES)
#elif defined(_MSC_VER) && defined(TNX_AUDIT)
#pragma detect_mismatch("TNX_AUDIT", "on")
#elif defined(_MSC_VER)
#pragma detect_mismatch("TNX_AUDIT", "off")
#elif defined(__ELF__)
extern "C" {
// NOLINTBEGIN(misc-definitions-in-headers): weak definitions merge
#ifdef TNX_AUDIT
[[gnu::weak, gnu::used, gnu::visibility("default")]] __thread char tnx_files_disagree_on_TNX_AUDIT;
#else
[[gnu::weak, gnu::used, gnu::visibility("default")]] char tnx_files_disagree_on_TNX_AUDIT = 1;
#endif
// NOLINTEND(misc-definitions-in-headers)
}
#elif defined(__MINGW32__)
#ifdef TNX_AUDIT
#define TNX_AUDIT_SECTION ".rdata$tnx_audit_on"
#else
#define TNX_AUDIT_SECTION ".rdata$tnx_audit_off"
#endif
asm(".ifndef tnx_files_disagree_on_TNX_AUDIT\n"
    ".section " TNX_AUDIT_SECTION ",\"dr\"\n"
    ".linkonce discard\n"
    ".globl tnx_files_disagree_on_TNX_AUDIT\n"
    "tnx_files_disagree_on_TNX_AUDIT: .byte 0\n"
    ".text\n"
    ".endif");
#undef TNX_AUDIT_SECTION
#endif

#ifndef TNX_AUDIT

/// The type of an operator's parameter. An operator takes no default arguments, so under the audit
/// this is a wrapper whose constructor does, and `name.Where` is the caller's place.
#define TNX_OPERAND(...) __VA_ARGS__
/// The same for a parameter that takes a `T` without conversions. Its plain type comes second.
#define TNX_EXACTLY(T, ...) __VA_ARGS__
/// The same where `x + rate * dt` may arrive too.
#define TNX_STORED(T) T
/// The same for a float, and for the left side of a compound assignment.
#define TNX_FLOAT(F) F
#define TNX_TARGET(...) __VA_ARGS__&
#define TNX_STORED_TARGET(T) T&
/// What such a wrapper holds.
#define TNX_OPEN(name) name
/// A function's last parameter, `place`, and the argument that hands it on.
#define TNX_AND_PLACE
#define TNX_PASS_PLACE
/// An expression that is the operation `kind` on the `operands`, which are in parentheses.
#define TNX_WATCH(kind, place, operands, ...) __VA_ARGS__
/// `a = a op b`, for a TNX_TARGET.
#define TNX_UPDATE(kind, a, op, b) a = a op b
/// Under the audit, the compound assignments that PerTick.h otherwise has for a plain `T`.
#define TNX_PER_TICK_UPDATES(T)
/// Under the audit, a constructor of `T` in place of the conversion of a Scalar-width expression.
#define TNX_FROM_EXPRESSION(T)
/// Blames `place` for all the operations in the rest of the block.
#define TNX_SCOPE(kind, place) static_assert(true)
/// The same until the end of the full expression, such as a constructor that is delegated to.
#define TNX_IN_STATEMENT(argument) argument
/// A call of the library, which may count.
#define TNX_COUNTED(...) __VA_ARGS__
#define TNX_IF_AUDITED(...)

#else

#if (0 - TNX_AUDIT - 1) == -1
#error "To turn the audit off, leave TNX_AUDIT undefined"
#endif

#include <tnx/detail/PushMacros.h>

#include <tnx/audit/Watch.h>

#include <tnx/detail/PopMacros.h>

#define TNX_OPERAND(...) ::tnx::audit::Located<__VA_ARGS__, ::tnx::audit::Takes::Convertible>
#define TNX_EXACTLY(T, ...) ::tnx::audit::Located<T, ::tnx::audit::Takes::Derived>
#define TNX_STORED(T) ::tnx::audit::Located<T, ::tnx::audit::Takes::Stored>
#define TNX_FLOAT(F) ::tnx::audit::LocatedFloat<F>
#define TNX_TARGET(...) ::tnx::audit::Target<__VA_ARGS__, false>
#define TNX_STORED_TARGET(T) ::tnx::audit::Target<T, true>
#define TNX_OPEN(name) name.Value
#define TNX_AND_PLACE , [[maybe_unused]] ::tnx::audit::Place place = ::tnx::audit::Place::current()
#define TNX_PASS_PLACE , place
#define TNX_SPREAD(...) __VA_ARGS__
#define TNX_WATCH(kind, place, operands, ...)                                                      \
    ::tnx::audit::Watch<::tnx::audit::Op::kind>(                                                   \
        place, [&]() TNX_INLINE_LAMBDA { return __VA_ARGS__; }, TNX_SPREAD operands)
#define TNX_UPDATE(kind, a, op, b) a.Value = TNX_WATCH(kind, a.Where, (a.Value, b), a.Value op b)
#define TNX_PER_TICK_UPDATE(T, assign, op, kind)                                                   \
    template <class B>                                                                             \
        requires IsTicked<B> || Same<B, SimStep>                                                   \
    TNX_INLINE friend constexpr T& operator assign(TNX_TARGET(T) a, const B & b) {                 \
        return TNX_UPDATE(kind, a, op, b);                                                         \
    }
#define TNX_PER_TICK_UPDATES(T)                                                                    \
    TNX_PER_TICK_UPDATE(T, +=, +, Add)                                                             \
    TNX_PER_TICK_UPDATE(T, -=, -, Sub)                                                             \
    TNX_PER_TICK_UPDATE(T, *=, *, MulAssign) TNX_PER_TICK_UPDATE(T, /=, /, DivAssign)
#define TNX_FROM_EXPRESSION(T)                                                                     \
    static constexpr bool TakesExpressions = true;                                                 \
    template <class E>                                                                             \
        requires detail::Same<typename E::Becomes, T>                                              \
    TNX_INLINE T(E&& expression TNX_AND_PLACE)                                                     \
        : T(TNX_IN_STATEMENT(TNX_FORWARD(expression).operator T())) {}
#define TNX_SCOPE(kind, place) const ::tnx::audit::Scope<::tnx::audit::Op::kind> scope(place)
#define TNX_IN_STATEMENT(argument)                                                                 \
    (::tnx::audit::Scope<::tnx::audit::Op::Statement>(place), argument)
#define TNX_COUNTED(...) ::tnx::audit::Counted([&]() TNX_INLINE_LAMBDA { return __VA_ARGS__; })
#define TNX_IF_AUDITED(...) __VA_ARGS__

#endif
