// Literals to raw values, at compile time. A literal that will not do calls one of the functions
// below, which are not constexpr, so that the compiler's error spells out the cause.
#pragma once

#include <tnx/detail/Wide.h>

namespace tnx::detail {

inline void this_literal_is_out_of_range_so_for_a_rate_per_tick_use_SimStep() {}
inline void
rounding_would_move_this_literal_by_more_than_1_percent_so_for_a_time_step_use_SimStep_or_else_SimFine() {
}
inline void this_literal_is_too_small_even_for_SimFine_so_use_a_smaller_unit() {}
inline void
this_literal_is_too_small_and_would_move_by_more_than_1_percent_so_use_SimFine_or_numeric_limits_epsilon() {
}
inline void this_literal_would_round_to_1_so_for_damping_use_a_rate_per_second_and_SimStep() {}
inline void
a_factor_this_near_1_acts_as_friction_so_write_v_minus_v_times_k_times_dt_or_cast_it_to_SimFloat() {
}
inline void a_run_time_float_needs_FromFloat() {}
inline void this_literal_is_out_of_range() {}
inline void this_constant_is_out_of_range() {}
inline void this_literal_is_not_decimal() {}

constexpr void Accepted() {}

/// The function to call for a literal that is `exact` raw units and would become `rounded`,
/// where 1.0 is `one`. The caller makes the call, which keeps the compiler's trace short.
consteval auto Verdict(double exact, int64_t rounded, int64_t one, bool isOne) {
    const double moved = static_cast<double>(rounded) - exact;
    if (moved <= exact / 100 && -moved <= exact / 100) {
        return rounded == one && !isOne
                   ? this_literal_would_round_to_1_so_for_damping_use_a_rate_per_second_and_SimStep
                   : Accepted;
    }
    if (one == int64_t{1} << 32) {
        return this_literal_is_too_small_even_for_SimFine_so_use_a_smaller_unit;
    }
    // Nobody's time step is below one unit.
    return exact < 1
               ? this_literal_is_too_small_and_would_move_by_more_than_1_percent_so_use_SimFine_or_numeric_limits_epsilon
               : rounding_would_move_this_literal_by_more_than_1_percent_so_for_a_time_step_use_SimStep_or_else_SimFine;
}

/// A factor within 0.1% of 1 is damping for each tick. Products lose up to a unit each time, which
/// for a slow body is far more than the factor takes.
consteval double NotDamping(double factor) {
    if (factor > 0.99895 && factor < 1.00105 && (factor < 1 || factor > 1)) {
        a_factor_this_near_1_acts_as_friction_so_write_v_minus_v_times_k_times_dt_or_cast_it_to_SimFloat();
    }
    return factor;
}

/// Taking the float by reference lets a run-time one get this far, where the error can say why.
template <class F> consteval double KnownFloat(const F& value) {
#if defined(__GNUC__) && !defined(__clang__)
    if (!__builtin_constant_p(value)) {
        a_run_time_float_needs_FromFloat();
    }
#endif
    return static_cast<double>(value);
}

/// The raw value nearest to `value`, for a type whose 1.0 is `one` and whose largest is `highest`.
consteval int64_t FloatLiteral(double value, int64_t one, int64_t highest) {
    const double magnitude = value < 0 ? -value : value;
    const double exact = magnitude * static_cast<double>(one);
    if (!(exact < 0x1p40)) {
        this_literal_is_out_of_range_so_for_a_rate_per_tick_use_SimStep();
    }
    // In 2^-75ths, all 53 bits of any magnitude that does not round to zero are whole. They are
    // split in two so that both parts convert exactly.
    const auto high = static_cast<uint64_t>(magnitude * 0x1p20);
    const auto low =
        static_cast<uint64_t>((magnitude * 0x1p20 - static_cast<double>(high)) * 0x1p55);
    const Wide carry = MultiplyAdd(low, static_cast<uint64_t>(one), 0);
    const uint64_t scaled = high * static_cast<uint64_t>(one) + (carry.High << 9 | carry.Low >> 55);
    const auto rounded = static_cast<int64_t>((scaled + (1U << 19)) >> 20);
    if (rounded > highest + (value < 0 ? 1 : 0)) {
        this_literal_is_out_of_range_so_for_a_rate_per_tick_use_SimStep();
    }
    Verdict(exact, rounded, one, magnitude <= 1 && magnitude >= 1)();
    return value < 0 ? -rounded : rounded;
}

/// The same for the fine type, whose scale is a power of two.
consteval int64_t FineLiteral(double value) {
    const double magnitude = value < 0 ? -value : value;
    const Attempt raw = NearestWhole(value * 0x1p32);
    if (!raw.Fits) {
        this_literal_is_out_of_range();
    }
    if (magnitude < 2) {
        Verdict(magnitude * 0x1p32, value < 0 ? -raw.Value : raw.Value, int64_t{1} << 32,
                magnitude <= 1 && magnitude >= 1)();
    }
    return raw.Value;
}

/// The digits of a numeric literal, and how many of them stand before the point.
struct Decimal {
    static constexpr int Capacity = 400;
    uint8_t Digits[Capacity] = {};
    int Count = 0;
    int Point = -1;

    consteval explicit Decimal(const char* text) {
        for (; *text != '\0' && *text != 'e' && *text != 'E'; ++text) {
            if (*text == '.') {
                Point = Count;
            } else if (*text >= '0' && *text <= '9') {
                Digits[Count++] = static_cast<uint8_t>(*text - '0');
            } else if (*text != '\'') {
                this_literal_is_not_decimal();
            }
        }
        int exponent = 0;
        const bool negative = *text != '\0' && text[1] == '-';
        for (; *text != '\0'; ++text) {
            if (*text >= '0' && *text <= '9' && exponent < 2 * Capacity) {
                exponent = exponent * 10 + (*text - '0');
            }
        }
        Point = (Point < 0 ? Count : Point) + (negative ? -exponent : exponent);
    }

    [[nodiscard]] consteval uint64_t Digit(int index) const {
        return index >= 0 && index < Count ? Digits[index] : 0;
    }

    /// What stands after the point, roughly. It is zero only if all those digits are.
    [[nodiscard]] consteval double Fraction() const {
        double fraction = 0;
        for (int i = Count - 1; i >= Point; --i) {
            fraction += static_cast<double>(Digit(i));
            fraction = fraction > 1e-200 ? fraction / 10 : fraction;
        }
        return fraction;
    }
};

/// The raw value nearest to `text`, where `steps` raw units make `span`.
consteval int64_t DecimalLiteral(const char* text, uint64_t steps, uint64_t span, int64_t highest) {
    const Decimal decimal(text);
    uint64_t whole = 0;
    for (int i = 0; i < decimal.Point; ++i) {
        whole = whole * 10 + decimal.Digit(i);
        if (whole > uint64_t{1} << 56) {
            this_literal_is_out_of_range();
        }
    }
    uint64_t halves = 0;
    for (int i = decimal.Count - 1; i >= decimal.Point; --i) {
        halves = (decimal.Digit(i) * 2 * steps + halves) / 10;
    }
    const Wide biased = MultiplyAdd(whole, 2 * steps, halves + span);
    if (biased.High >= span || Divide(biased, 2 * span) > static_cast<uint64_t>(highest)) {
        this_literal_is_out_of_range();
    }
    const auto rounded = static_cast<int64_t>(Divide(biased, 2 * span));
    const double value = static_cast<double>(whole) + decimal.Fraction();
    Verdict(value * static_cast<double>(steps) / static_cast<double>(span), rounded,
            span == 1 ? static_cast<int64_t>(steps) : -1,
            whole == 1 && !(decimal.Fraction() > 0))();
    return rounded;
}

} // namespace tnx::detail
