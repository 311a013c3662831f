// Keeps a Local's elements alive for an expression that outlives it, as one that a function returns
// does. C++ cannot refuse that at compile time, so each such reference registers with the Local. If
// any is left when the Local ends, its elements move to the heap until the last one goes.
#pragma once

#include <tnx/detail/Overloads.h>
#include <tnx/field/Width.h>

#include <tnx/detail/PushMacros.h>

#include <cstring>
#include <new>

#include <tnx/detail/PopMacros.h>

namespace tnx::detail {

class Loan;

/// The head of a list of loans.
struct Lender {
    Loan* First = nullptr;
    bool IsOnHeap = false;
};

/// A Local's elements after its end.
struct Estate : Lender {
    int32_t Elements[FieldTile];
};

class Loan {
public:
    TNX_INLINE Loan() {} // NOLINT(modernize-use-equals-default)
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    TNX_INLINE ~Loan() { End(); }

    TNX_INLINE void End() {
        if (m_Lender != nullptr) {
            Unlink();
        }
    }

// gcc sees a pointer to a Local leave its function, and not that Inherit replaces it.
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ >= 12
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdangling-pointer"
#endif
    /// Follows the elements of `lender`, if there is one, by updating it and `data`.
    template <class T> void Start(Lender*& lender, T*& data) {
        if (lender != nullptr) {
            m_Lender = &lender;
            m_Data = static_cast<void*>(&data);
            m_Next = lender->First;
            lender->First = this;
        }
    }
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ >= 12
#pragma GCC diagnostic pop
#endif

    /// Moves the loans of a Local that is ending. Without memory, they get null fields.
    [[gnu::cold, gnu::noinline]] static void Inherit(Lender& lender, const void* elements,
                                                     size_t size) {
        auto* const estate = new (std::nothrow) Estate;
        const void* const moved = estate != nullptr ? estate->Elements : nullptr;
        if (estate != nullptr) {
            static_cast<Lender&>(*estate) = {lender.First, true};
            std::memcpy(estate->Elements, elements, size);
        }
        for (Loan* loan = lender.First; loan != nullptr; loan = loan->m_Next) {
            std::memcpy(loan->m_Data, static_cast<const void*>(&moved), sizeof moved);
            *loan->m_Lender = estate;
            loan->m_Lender = estate != nullptr ? loan->m_Lender : nullptr;
        }
    }

private:
    [[gnu::noinline]] void Unlink() {
        // Loans mostly end in the reverse order of their start, so this is at the head.
        Lender* const lender = *m_Lender;
        Loan** link = &lender->First;
        while (*link != this) {
            link = &(*link)->m_Next;
        }
        *link = m_Next;
        m_Lender = nullptr;
        if (lender->IsOnHeap && lender->First == nullptr) [[unlikely]] {
            delete static_cast<Estate*>(lender);
        }
    }

    Lender** m_Lender = nullptr;
    // These two are set only with a lender.
    void* m_Data;
    Loan* m_Next;
};

} // namespace tnx::detail
