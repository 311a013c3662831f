// What field statements need to show themselves to the audit. Include <tnx/Audit.h>.
#pragma once

#include <tnx/detail/AuditHooks.h>

namespace tnx {
template <class Tree> class FieldExpression;
} // namespace tnx

namespace tnx::audit {

template <class A> inline constexpr bool IsExpression = false;
template <class Tree> inline constexpr bool IsExpression<FieldExpression<Tree>> = true;

/// The right side of an assignment to `Self`. Both types must reach the assignment, but only a
/// conversion learns its caller's place, so this keeps the expression's type in a function.
template <class Self> class Assigned {
public:
    template <class Tree>
    TNX_INLINE Assigned(FieldExpression<Tree>&& expression, Place where = Place::current())
        : m_Expression(&expression), m_Where(where), m_Store([](const Self& target, void* erased) {
              Store(target.Targets(), static_cast<FieldExpression<Tree>*>(erased)->Root);
          }) {}

    TNX_INLINE void StoreIn(const Self& target) const {
        TNX_SCOPE(Statement, m_Where);
        m_Store(target, m_Expression);
    }

private:
    void* m_Expression;
    Place m_Where;
    void (*m_Store)(const Self&, void*);
};

/// Whether this run of a statement is measured. It then takes one entity at a time, which gives the
/// same bits and the same count.
TNX_INLINE bool MeasuresStatement() { return Current.Open != nullptr; }

/// Calls `each(i)` for a run of entities. A measured statement looks at about 64 of them.
template <class Each> TNX_INLINE void ForEachEntity(size_t count, const Each& each) {
    Thread& thread = Current;
    const size_t stride = count / 64 + 1;
    size_t next = MeasuresStatement() ? (thread.Phase * 0x9E3779B9U >> 16) % stride : count;
    const Mode outside = thread.Is;
    const Mode between = outside == Mode::Free ? Mode::Free : Mode::Quiet;
    thread.Weight *= static_cast<double>(MeasuresStatement() ? stride : 1);
    for (size_t i = 0; i < count; ++i) {
        thread.Is = between;
        if (i == next) [[unlikely]] {
            thread.Is = Mode::Measuring;
            thread.Order = 0;
            ++thread.Entities;
            next += stride;
        }
        each(i);
    }
    thread.Is = outside;
}

} // namespace tnx::audit

// The assignment of an expression, as a member of `Self` or of its base.
#define TNX_ASSIGNS_AUDITED(Self, qualifiers)                                                      \
    TNX_INLINE const Self& operator=(audit::Assigned<Self> value) qualifiers {                     \
        value.StoreIn(static_cast<const Self&>(*this));                                            \
        return static_cast<const Self&>(*this);                                                    \
    }

// The compound assignments of the view `Self`, as friends, since a member cannot wrap its object.
#define TNX_AUDITED_COMPOUND(assign, op)                                                           \
    template <Term A>                                                                              \
    TNX_INLINE friend const Self& operator assign(audit::Reference<Self> target, A && value) {     \
        constexpr bool scales = #op[0] == '*' || #op[0] == '/';                                    \
        const audit::Scope<scales ? audit::Op::Scaling : audit::Op::Statement> scope(              \
            target.Where);                                                                         \
        Store(target.Value.Targets(), (target.Value op TNX_FORWARD(value)).Root);                  \
        return target.Value;                                                                       \
    }
#define TNX_AUDITED_WITH_LITERAL(assign, op, Constant)                                             \
    TNX_AUDITED_COMPOUND(assign, op)                                                               \
    template <class S = Self>                                                                      \
    TNX_INLINE friend const Self& operator assign(audit::Reference<Self> target,                   \
                                                  field::Constant<S> value) {                      \
        return target assign value.Value;                                                          \
    }
