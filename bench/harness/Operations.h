// Each operation's inputs and its true result.
#pragma once

#include "../contender.h"
#include "../contenders/Real.h"
#include "../updates/Updates.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

using Values = std::vector<double>;

struct Operation {
    std::string Name;
    size_t Inputs;
    /// 0 if the first inputs are updated in place.
    size_t Outputs;
    /// Typical inputs have magnitudes between these.
    double Low;
    double High;
    bool Signed;
    Values (*Expected)(const Values&);
    /// The largest magnitude of the "large" inputs, or 0 if only typical inputs are timed.
    double Large = 0;
    /// Inputs for which it saturates.
    Values Saturating = {}; // NOLINT(readability-redundant-member-init): lets a row leave it out
    /// A whole update has this in place of Expected.
    Values (*AfterTick)(const Values&, uint32_t hz) = nullptr;
    /// So many of the last inputs are never negative.
    size_t Positive = 0;

    [[nodiscard]] bool ChecksItself() const { return Expected == nullptr && AfterTick == nullptr; }
};

template <class Update> Operation WholeUpdate() {
    Operation update{Update::Name, Update::Fields, 0, 0.5, 20, true, nullptr};
    update.Positive = Update::Positive;
    update.AfterTick = [](const Values& before, uint32_t hz) {
        std::vector<Real<double>> fields(before.begin(), before.end());
        Update::template Run<Real<double>>([&](size_t i) -> auto& { return fields[i]; },
                                           Real<double>(1.0 / hz));
        Values after(fields.size());
        std::ranges::transform(fields, after.begin(), &Real<double>::Value);
        return after;
    };
    return update;
}

inline double Norm(const Values& x) { return std::sqrt(x[0] * x[0] + x[1] * x[1] + x[2] * x[2]); }

inline Values Tick(const Values& x, double keep) {
    return {x[0] + x[3] / Rate, x[1] + x[4] / Rate, x[2] + x[5] / Rate,
            x[3] * keep,        x[4] * keep,        x[5] * keep};
}

#define ROWS(Update) WholeUpdate<Update>()
#define GIVES(...) [](const Values& x) { return Values{__VA_ARGS__}; }

inline const std::vector<Operation>& Operations() {
    constexpr double top = 214'748.36;
    constexpr double factor = RawFactor / 1e4;
    constexpr double kept = 1 - RawDamping / 1e4 / Rate;
    static const std::vector<Operation> all = {
        {"add", 2, 1, 0, 20, true, GIVES(x[0] + x[1]), 100'000, {top, top}},
        {"mul", 2, 1, 0, 20, true, GIVES(x[0] * x[1]), 400, {top, 30}},
        {"div", 2, 1, 0.5, 20, true, GIVES(x[0] / x[1]), 100'000, {top, 0.5}},
        {"add_scaled", 2, 0, 0, 20, true, GIVES(x[0] + x[1] * factor), 5000, {top, 20}},
        {"integrate", 2, 0, 0, 20, true, GIVES(x[0] + x[1] / Rate), 50'000, {top, 20}},
        {"sqrt", 1, 1, 0, 100, false, GIVES(std::sqrt(x[0])), 200'000},
        {"sin", 1, 1, 0, 6.28, true, GIVES(std::sin(x[0])), 100},
        {"sincos", 1, 2, 0, 6.28, true, GIVES(std::sin(x[0]), std::cos(x[0])), 100},
        {"atan2", 2, 1, 0.1, 20, true, GIVES(std::atan2(x[0], x[1])), 30'000},
        {"exp", 1, 1, 0, 5, true, GIVES(std::exp(x[0])), 10},
        {"log", 1, 1, 0.1, 100, false, GIVES(std::log(x[0])), 30'000},
        {"tick",
         6,
         0,
         0,
         20,
         true,
         [](const Values& x) { return Tick(x, RawDrag / 1e4); },
         5000,
         {top, top, top, 20, 20, 20}},
        {"tick_damped",
         6,
         0,
         0,
         20,
         true,
         [](const Values& x) { return Tick(x, kept); },
         5000,
         {top, top, top, 20, 20, 20}},
        {"gameplay", 3, 1, 1, 20, true,
         GIVES(x[0] * x[1] > x[2] ? (x[0] * x[1] - x[2]) / x[2] + x[0]
                                  : x[0] * x[2] + x[1] - x[2])},
        {"scale", 1, 1, 0, 20, true, GIVES(x[0] * factor)},
        {"damp", 1, 0, 0, 20, true, GIVES(x[0] * kept)},
        {"rsqrt", 1, 1, 0.1, 100, false, GIVES(1 / std::sqrt(x[0]))},
        {"cos", 1, 1, 0, 6.28, true, GIVES(std::cos(x[0]))},
        {"angle_sincos", 1, 2, 0, 3.14, true, GIVES(std::sin(x[0]), std::cos(x[0]))},
        {"tan", 1, 1, 0, 1.2, true, GIVES(std::tan(x[0]))},
        {"asin", 1, 1, 0, 0.9, true, GIVES(std::asin(x[0]))},
        {"acos", 1, 1, 0, 0.9, true, GIVES(std::acos(x[0]))},
        {"atan", 1, 1, 0, 20, true, GIVES(std::atan(x[0]))},
        {"exp2", 1, 1, 0, 8, true, GIVES(std::exp2(x[0]))},
        {"log2", 1, 1, 0.1, 100, false, GIVES(std::log2(x[0]))},
        {"pow", 2, 1, 0.5, 4, false, GIVES(std::pow(x[0], x[1]))},
        {"hypot", 2, 1, 0, 20, true, GIVES(std::hypot(x[0], x[1]))},
        {"lerp", 3, 1, 0, 1, false, GIVES(x[0] + (x[1] - x[0]) * x[2])},
        {"dot", 6, 1, 0, 20, true, GIVES(x[0] * x[3] + x[1] * x[4] + x[2] * x[5])},
        {"cross", 6, 3, 0, 20, true,
         GIVES(x[1] * x[5] - x[2] * x[4], x[2] * x[3] - x[0] * x[5], x[0] * x[4] - x[1] * x[3])},
        {"length", 3, 1, 0, 20, true, GIVES(Norm(x))},
        {"distance", 6, 1, 0, 20, true, GIVES(Norm({x[0] - x[3], x[1] - x[4], x[2] - x[5]}))},
        {"normalize", 3, 3, 0.5, 20, true, GIVES(x[0] / Norm(x), x[1] / Norm(x), x[2] / Norm(x))},
        {"rotate2", 3, 2, 0, 3.14, true,
         GIVES(x[0] * std::cos(x[2]) - x[1] * std::sin(x[2]),
               x[0] * std::sin(x[2]) + x[1] * std::cos(x[2]))},
        {"slide2", 4, 2, 0, 1, true,
         GIVES(x[0] - x[2] * (x[0] * x[2] + x[1] * x[3]),
               x[1] - x[3] * (x[0] * x[2] + x[1] * x[3]))},
        {"upload", 3, 3, 0, 500, true, GIVES(x[0], x[1], x[2])},
        {"print", 1, 1, 0, 20'000, true, GIVES(x[0])},
        {"parse", 1, 1, 0, 20'000, true, GIVES(x[0])},
        FOR_EACH_UPDATE(ROWS),
        // These check themselves, and write 1 to the output's first element if all is well.
        {"upload_strided", 3, 1, 0, 500, true, nullptr},
        {"checksum", 1, 1, 0, 500, true, nullptr},
    };
    return all;
}

#undef ROWS
#undef GIVES
