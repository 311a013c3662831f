// What runs beside every audited operation. Results that leave the range are noticed every time,
// and a sample of the rest is measured. Include <tnx/Audit.h>.
#pragma once

#include <tnx/audit/Recorder.h>
#include <tnx/tnx_fixed.h>

namespace tnx::detail {
template <class T> struct Traits;
template <class T> struct Number;
template <class T, audit::Takes How> struct Traits<audit::Located<T, How>> : Traits<T> {};
} // namespace tnx::detail

namespace tnx::audit {

/// Notes a float that fixed point could not hold. Bits compare without a float exception.
template <class Ops> TNX_INLINE void CheckRange(typename Ops::Raw value) {
    using Whole = typename Ops::Whole;
    constexpr auto limit = Ops::FromRaw(Ops::LargestWhole);
    if ((std::bit_cast<Whole>(value) & Ops::LargestWhole) > std::bit_cast<Whole>(limit))
        [[unlikely]] {
        EscapeAsFloat(static_cast<double>(value), static_cast<double>(limit));
    }
}

template <class T> T NumberIn(const detail::Number<T>&);
template <class T> concept AnyNumber = requires(const T& value) { audit::NumberIn(value); };
template <class T>
using OpsIn = typename detail::Traits<decltype(audit::NumberIn(std::declval<T>()))>::Ops;

/// The same for whatever a function on raw values gives.
template <class T> TNX_INLINE void CheckResult([[maybe_unused]] const T& result) {
    if constexpr (AnyNumber<T>) {
        if constexpr (!OpsIn<T>::IsFixed) {
            CheckRange<OpsIn<T>>(T::Unwrap(result));
        }
    } else if constexpr (requires { typename T::Component; }) {
        CheckResult(result.X);
        CheckResult(result.Y);
        if constexpr (requires { result.Z; }) {
            CheckResult(result.Z);
        }
    }
}

/// Runs `call`, and notes what it counts.
template <class Call> TNX_INLINE constexpr auto Counted(const Call& call) {
    if (std::is_constant_evaluated()) {
        return call();
    }
    const uint64_t before = tnx_saturations();
    const uint64_t noted = Current.Escapes;
    const auto result = call();
    if (const uint64_t count = tnx_saturations() - before; count != 0) [[unlikely]] {
        Current.Escapes = noted; // the call may have noted some of them itself
        Escape(count);
    }
    CheckResult(result);
    return result;
}

/// A number, a vector, a per-tick value, a step, a literal, an integer or a float, as doubles.
template <class T> Value Described(const T& given) {
    Value value;
    if constexpr (std::is_arithmetic_v<T>) {
        value.Base.fill(static_cast<double>(given));
    } else if constexpr (requires { typename T::LiteralType; }) {
        value = Described(given.Value);
    } else if constexpr (requires { given.Hz(); }) {
        value.Rate.fill(1);
        value.HasRate = true;
    } else if constexpr (HasRate<T> && requires { given.X.Rate(); }) {
        value = Described(given.X);
        value.Size = 2;
        value.Base = {value.Base[0], given.Y.Base().ToDouble(), 0};
        value.Rate = {value.Rate[0], given.Y.Rate().ToDouble(), 0};
        if constexpr (requires { given.Z; }) {
            value.Size = 3;
            value.Base[2] = given.Z.Base().ToDouble();
            value.Rate[2] = given.Z.Rate().ToDouble();
        }
    } else if constexpr (HasRate<T>) {
        value = Described(given.Base());
        value.Rate = Described(given.Rate()).Base;
        value.HasRate = true;
        value.IsStored = std::is_base_of_v<decltype(given.Rate()), T>;
    } else if constexpr (AnyNumber<T>) {
        using Ops = OpsIn<T>;
        value.Base.fill(given.ToDouble());
        value.One = static_cast<double>(Ops::One);
        value.Limit = (sizeof(typename Ops::Raw) == 4 ? 0x1p31 : 0x1p63) / value.One;
        value.IsFixed = Ops::IsFixed;
        value.Truncates = sizeof(typename Ops::Raw) == 4;
    } else {
        value = Described(given.X);
        value.Size = 2;
        value.Base = {value.Base[0], given.Y.ToDouble(), 0};
        if constexpr (requires { given.Z; }) {
            value.Size = 3;
            value.Base[2] = given.Z.ToDouble();
        }
    }
    return value;
}

template <class Result, class... Operands>
[[gnu::cold, gnu::noinline]] void Record(Op op, Place place, Mode mode, Slot* slot, Result result,
                                         Operands... operands) {
    // Reading a float that has left the range notes it again.
    const uint64_t escapes = Current.Escapes;
    const Run run{op, Described(result), {Described(operands)...}};
    Current.Escapes = escapes;
    Book(run, place, mode, slot);
}

/// An operand without its wrapper, and whole where only its base was passed.
template <class T, Takes How> TNX_INLINE T Bared(const Located<T, How>& operand) { return operand; }
template <class T> TNX_INLINE T Bared(const detail::Number<T>& operand) {
    return static_cast<const T&>(operand);
}
template <class T> TNX_INLINE T Bared(const T& operand) { return operand; }

/// Gives `compute()`, which is the operation `Kind` on the operands.
template <Op Kind, class Compute, class... Operands>
TNX_INLINE constexpr auto Watch(const Place& place, const Compute& compute,
                                const Operands&... operands) {
    Mode mode = Mode::Quiet;
    if (!std::is_constant_evaluated()) {
        mode = Current.Is;
        Current.Is = Mode::Quiet;
    }
    auto result = compute();
    if (mode != Mode::Quiet) {
        Thread& thread = Current;
        Slot* const slot = mode == Mode::Free ? DueSlot(thread, place, Kind) : nullptr;
        if (slot != nullptr || mode == Mode::Measuring || thread.Escapes != 0) [[unlikely]] {
            Record(Kind, place, mode, slot, result, Bared(operands)...);
        }
    }
    if (!std::is_constant_evaluated()) {
        // Storing what is already there tells the compiler that nested operations stay quiet.
        Current.Is = mode;
    }
    return result;
}

/// Blames one place for the operations that run while it lives, unless another already is.
template <Op Kind> class Scope {
public:
    TNX_INLINE constexpr explicit Scope(const Place& place) : m_Place(place) {
        if (!std::is_constant_evaluated() && Current.Is == Mode::Free) {
            m_IsOutermost = true;
            m_Due = DueSlot(Current, place, Kind);
            Current.Is = Mode::Quiet;
            if (m_Due != nullptr) [[unlikely]] {
                Open(*m_Due);
            }
        }
    }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    TNX_INLINE constexpr ~Scope() {
        if (m_IsOutermost) {
            if (m_Due != nullptr || Current.Escapes != 0) [[unlikely]] {
                Close(m_Place, m_Due);
            }
            Current.Is = Mode::Free;
        }
    }

private:
    [[gnu::cold, gnu::noinline]] static void Open(const Slot& slot) {
        Thread& thread = Current;
        thread.Is = Mode::Measuring;
        thread.Open = slot.Blamed;
        thread.Weight = slot.Gap;
        thread.Order = 0;
        thread.Phase = slot.Measured;
        thread.Entities = 1;
    }

    [[gnu::cold, gnu::noinline]] static void Close(Place place, Slot* due) {
        Thread& thread = Current;
        thread.Open = nullptr;
        if (due != nullptr) {
            due->Rewind(thread.Entities);
        }
        if (thread.Escapes != 0) {
            Slot* const slot = SlotAt(place, Kind);
            BookEscapes(slot != nullptr ? slot->Blamed : nullptr, thread.Escaped);
        }
    }

    Place m_Place;
    Slot* m_Due = nullptr;
    bool m_IsOutermost = false;
};

} // namespace tnx::audit
