// The number formats that contenders use, by letter.
#pragma once

#include "../contender.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <numbers>

/// d: Fixed32, u: FixedUnit, q: Q16.16, w: Q47.16, x: Q31.32, a: a binary angle (given in
/// radians), f: float, t: text.
struct Format {
    char Letter;

    [[nodiscard]] size_t Size() const {
        return Letter == 't' ? sizeof(TextCell) : Letter == 'w' || Letter == 'x' ? 8 : 4;
    }

    [[nodiscard]] double Scale() const {
        return Letter == 'd'   ? 1e4
               : Letter == 'u' ? 0x1p20
               : Letter == 'x' ? 0x1p32
               : Letter == 'a' ? 0x1p31 / std::numbers::pi
                               : 0x1p16;
    }

    /// The largest magnitude that it holds.
    [[nodiscard]] double Limit() const {
        return Size() == 4 && Letter != 'f' && Letter != 'a' ? 0x1p31 / Scale() : HUGE_VAL;
    }

    void Write(void* array, size_t i, double value) const {
        const auto raw = std::llround(value * Scale());
        if (Letter == 't') {
            std::snprintf(static_cast<TextCell*>(array)[i].Text, sizeof(TextCell), "%.4f", value);
        } else if (Letter == 'f') {
            static_cast<float*>(array)[i] = static_cast<float>(value);
        } else if (Size() == 8) {
            static_cast<int64_t*>(array)[i] = raw;
        } else {
            static_cast<int32_t*>(array)[i] = static_cast<int32_t>(raw);
        }
    }

    [[nodiscard]] double Read(const void* array, size_t i) const {
        switch (Letter) {
        case 't':
            return std::strtod(static_cast<const TextCell*>(array)[i].Text, nullptr);
        case 'f':
            return static_cast<double>(static_cast<const float*>(array)[i]);
        case 'w':
        case 'x':
            return static_cast<double>(static_cast<const int64_t*>(array)[i]) / Scale();
        default:
            return static_cast<const int32_t*>(array)[i] / Scale();
        }
    }
};
