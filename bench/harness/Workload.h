// The arrays of one case: filling them, checking a contender's output, and timing it.
#pragma once

#include "Formats.h"
#include "Operations.h"

#include <benchmark/benchmark.h>

#include <random>

struct Case {
    const Operation* Op;
    Contender Who;
    size_t Count;
    std::string Inputs;
    uint32_t Hz = Rate;
    uint32_t Run = 1024;
};

/// Inputs repeat after this many, which is more than a branch predictor learns.
inline constexpr size_t Pattern = 100'003;

class Workload {
public:
    explicit Workload(const Case& c) : m_Case(c), m_Op(*c.Op) {
        for (size_t column = 0; column < m_Op.Inputs + m_Op.Outputs; ++column) {
            // Columns start at different places in a page, so that they do not share cache sets.
            const size_t bytes = c.Count * FormatOf(column).Size() * (m_Op.ChecksItself() ? 3 : 1);
            m_Buffers.emplace_back(bytes + 2 * Page);
            const size_t toPage =
                Page - reinterpret_cast<uintptr_t>(m_Buffers.back().data()) % Page;
            m_Arrays.Data[column] =
                m_Buffers.back().data() + toPage + column * 448 + (c.Inputs == "unaligned" ? 4 : 0);
        }
        m_Arrays.Count = c.Count;
        m_Arrays.Hz = c.Hz;
        m_Arrays.Run = c.Run;
        Fill();
        if (m_Op.Outputs == 0) {
            m_Start = m_Buffers;
        }
    }

    /// The worst error over the first elements, or infinity if they are plainly wrong.
    double Check() {
        std::vector<Values> inputs(m_Op.ChecksItself() ? 0 : std::min<size_t>(m_Case.Count, 4096));
        for (size_t i = 0; i < inputs.size(); ++i) {
            for (size_t column = 0; column < m_Op.Inputs; ++column) {
                inputs[i].push_back(FormatOf(column).Read(m_Arrays.Data[column], i));
            }
        }
        m_Case.Who.Run(m_Arrays);
        const size_t first = m_Op.Outputs == 0 ? 0 : m_Op.Inputs;
        if (m_Op.ChecksItself()) {
            return *m_Arrays.As<int32_t>(first) != 0 ? 0 : HUGE_VAL;
        }
        double worst = 0;
        size_t wrong = 0;
        for (size_t i = 0; i < inputs.size(); ++i) {
            const Values expected = Expected(inputs[i], i);
            for (size_t k = 0; k < expected.size(); ++k) {
                const Format format = FormatOf(first + k);
                const double truth = std::clamp(expected[k], -format.Limit(), format.Limit());
                const double error = std::abs(format.Read(m_Arrays.Data[first + k], i) - truth);
                if (error < Tolerance(truth, inputs[i], k)) {
                    worst = std::max(worst, error);
                } else {
                    ++wrong;
                }
            }
        }
        // In a whole update, rounding may take a rare entity to the other side of a choice.
        return wrong <= (m_Op.AfterTick != nullptr ? inputs.size() / 500 : 0) ? worst : HUGE_VAL;
    }

    void Time(benchmark::State& state) {
        for ([[maybe_unused]] auto iteration : state) {
            m_Case.Who.Run(m_Arrays);
            // State that is updated in place would drift out of the range that the case is about.
            if (++m_Arrays.Tick % 512 == 0 && m_Op.Outputs == 0) {
                std::copy(m_Start.begin(), m_Start.end(), m_Buffers.begin());
            }
        }
    }

private:
    static constexpr size_t Page = 4096;

    [[nodiscard]] Format FormatOf(size_t column) const {
        const size_t last = std::strlen(m_Case.Who.Formats) - 1;
        return {m_Case.Who.Formats[column >= m_Op.Inputs ? last : std::min(column, last - 1)]};
    }

    /// An idle entity's state stays, and its other outputs do not matter.
    [[nodiscard]] Values Expected(const Values& inputs, size_t i) const {
        if (m_Arrays.Mask != nullptr && m_Flags[i] == 0) {
            return m_Op.Outputs == 0 ? inputs : Values();
        }
        return m_Op.AfterTick != nullptr ? m_Op.AfterTick(inputs, m_Case.Hz)
                                         : m_Op.Expected(inputs);
    }

    /// State is judged by how much it should change, so that leaving a small step out fails. Plain
    /// code's four-decimal dt is up to 3% off, and a float has 24 bits.
    [[nodiscard]] double Tolerance(double truth, const Values& inputs, size_t output) const {
        if (m_Op.Outputs == 0) {
            return 0.0005 + 0.05 * std::abs(truth - inputs[output]) + 0x1p-22 * std::abs(truth);
        }
        return 0.03 + 0.01 * std::abs(truth) + (m_Case.Inputs == "large" ? 1e-4 * m_Op.Large : 0);
    }

    void Fill() {
        const std::string& style = m_Case.Inputs;
        std::mt19937_64 random(
            2027); // NOLINT(cert-msc32-c, cert-msc51-cpp): the same inputs for all
        const auto chance = [&](double p) { return std::bernoulli_distribution(p)(random); };
        const double high = style == "large"   ? m_Op.Large
                            : style == "small" ? m_Op.Low + 1
                                               : m_Op.High;
        const size_t distinct = std::min(m_Case.Count, Pattern);
        for (size_t i = 0; i < distinct; ++i) {
            const bool saturates = chance(style == "saturating_1"     ? 0.01
                                          : style == "saturating_100" ? 1
                                                                      : 0);
            for (size_t column = 0; column < m_Op.Inputs; ++column) {
                const double magnitude = std::uniform_real_distribution(m_Op.Low, high)(random);
                const bool hasSign =
                    m_Op.Signed && style != "small" && column + m_Op.Positive < m_Op.Inputs;
                const double value = hasSign && chance(0.5) ? -magnitude : magnitude;
                FormatOf(column).Write(m_Arrays.Data[column], i,
                                       saturates ? m_Op.Saturating[column] : value);
            }
        }
        for (size_t column = 0; column < m_Op.Inputs; ++column) {
            const size_t size = FormatOf(column).Size();
            for (size_t i = distinct; i < m_Case.Count; i += distinct) {
                std::memcpy(m_Arrays.As<char>(column) + i * size, m_Arrays.Data[column],
                            std::min(distinct, m_Case.Count - i) * size);
            }
        }
        if (style.starts_with("mask")) {
            for (size_t i = 0; i < m_Case.Count + 16; ++i) { // a peer's last vector runs over
                m_Flags.push_back(chance(style == "mask_full"   ? 1
                                         : style == "mask_half" ? 0.5
                                                                : 0.001)
                                      ? 1
                                      : 0);
            }
            m_Mask = {m_Flags.data(), 1};
            m_Arrays.Mask = &m_Mask;
        }
    }

    const Case& m_Case;
    const Operation& m_Op;
    std::vector<std::vector<char>> m_Buffers;
    std::vector<std::vector<char>> m_Start;
    std::vector<uint32_t> m_Flags;
    TnxMask m_Mask{};
    Arrays m_Arrays{};
};
