// How much one operation loses, summed over its runs. Include <tnx/Audit.h>.
#pragma once

#include <tnx/audit/Model.h>

#include <stdint.h>

#include <bit>

namespace tnx::audit {

/// A loss is listed when it is more than this part of the whole.
inline constexpr double Tolerance = 0.01;

/// One run of an operation.
struct Run {
    Op Kind = Op::Function;
    Value Result;
    std::array<Value, 3> Operands;
};

/// One run as the report quotes it.
struct Example {
    Op Kind = Op::Function;
    double Exact = NAN;
    double Kept = 0;
    /// The operands, if they are two plain numbers.
    double Left = NAN;
    double Right = NAN;
    double One = 0;
    double Limit = 0;
    bool IsRate = false;
};

/// Summed errors, beside the summed magnitudes that they are a part of.
struct Loss {
    double Error = 0;
    double Magnitude = 0;
    double Runs = 0;
    /// The largest relative error, with results below one unit taken as one.
    double Worst = 0;
    Example Shown;

    void Add(double error, double magnitude, double weight, const Example& example) {
        Error += error * weight;
        Magnitude += magnitude * weight;
        Runs += weight;
        const double relative = error / std::fmax(magnitude, 1 / example.One);
        if (relative > Worst) {
            Worst = relative;
            Shown = example;
        }
    }
    [[nodiscard]] double Part() const { return Error > 0 ? Error / Magnitude : 0; }
};

/// What fixed point holds for recent results, and what they would be had nothing before them been
/// rounded. A number has no room for that, so it is found again by its value.
class Shadows {
public:
    struct Shadow {
        double Value = 0;
        double Fixed = 0;
        double Ideal = 0;
        uint64_t Time = 0;
        /// How many operations lie behind it. Zero means that nothing is known.
        int Depth = 0;
    };

    [[nodiscard]] Shadow Find(double value) const {
        const Shadow& found = m_Table[Index(value)];
        const bool isSame = std::bit_cast<uint64_t>(found.Value) == std::bit_cast<uint64_t>(value);
        return isSame && m_Time - found.Time < Lifetime ? found : Shadow();
    }
    /// A long chain is a simulation's state, whose drift is no one line's fault.
    void Keep(double value, double fixed, double ideal, int depth) {
        const bool counts = depth <= LongestChain && std::fabs(value) > 0;
        m_Table[Index(value)] = counts ? Shadow{value, fixed, ideal, m_Time, depth} : Shadow();
    }
    void Tick() { ++m_Time; }

private:
    static constexpr uint64_t Lifetime = 64;
    static constexpr int LongestChain = 8;

    static size_t Index(double value) {
        return static_cast<size_t>(std::bit_cast<uint64_t>(value) * 0x9E3779B97F4A7C15U >> 55);
    }

    std::array<Shadow, 512> m_Table;
    uint64_t m_Time = 0;
};

/// The losses of one operation in the source.
class Tally {
public:
    /// Adds a run that stands for `weight` of them.
    void Add(const Run& run, double weight, Shadows& shadows) {
        const auto& [a, b, c] = run.Operands;
        const bool scales = IsProduct(run.Kind) || IsQuotient(run.Kind);
        // `(x + v * dt) * k` is a plain product, whose rate nobody adds up.
        const bool isPlain = a.HasRate == a.IsStored && b.HasRate == b.IsStored;
        m_Scales = scales;
        if (isPlain && (scales || !run.Result.HasRate)) {
            AddPlain(run, weight, shadows);
        } else if (scales && run.Result.HasRate) {
            const Triple exact = ExactRate(run.Kind, a, b);
            const double size = Norm(exact, run.Result.Size);
            AddRounding(run, exact, Rounded(exact, run.Result, run.Result.Truncates), size, size,
                        weight, true);
        }
    }

    /// Whether it is a product or a quotient.
    [[nodiscard]] bool Scales() const { return m_Scales; }
    /// Its own rounding, beside its results. A product that was healthy once and has died down to
    /// less than a unit is a body that has come to rest.
    [[nodiscard]] Loss OfResults() const {
        Loss loss = m_OfResults;
        loss.Error -= m_PeakUnits > 1 / Tolerance ? m_ErrorAtRest : 0;
        return loss;
    }
    /// The same beside what it changes its first operand by.
    [[nodiscard]] const Loss& OfChanges() const { return m_OfChanges; }
    /// The errors of earlier operations, where it cancels the digits in front of them. Values that
    /// are only now and then found among the shadows are there by chance.
    [[nodiscard]] Loss Inherited() const {
        return m_Inherited.Runs * 4 >= std::fmin(m_Measured, 1024) ? m_Inherited : Loss();
    }
    [[nodiscard]] double Runs() const { return m_OfResults.Runs; }

private:
    /// What is left of a difference that should be zero.
    static constexpr double NoiseUnits = 4;

    void AddPlain(Run run, double weight, Shadows& shadows) {
        const Value& result = run.Result;
        const size_t size = run.Operands[0].Size;
        std::array<Triple, 3> fixed{};
        std::array<Triple, 3> ideal{};
        int depth = 0;
        for (size_t n = 0; n < 3; ++n) {
            const Value& operand = run.Operands[n];
            fixed[n] = ideal[n] = operand.IsFixed ? operand.Base : Rounded(operand.Base, operand);
            for (size_t i = 0; i < 3 && operand.One > 0; ++i) {
                if (const auto shadow = shadows.Find(operand.Base[i]); shadow.Depth > 0) {
                    fixed[n][i] = shadow.Fixed;
                    ideal[n][i] = shadow.Ideal;
                    depth = shadow.Depth > depth ? shadow.Depth : depth;
                }
            }
        }
        for (size_t n = 0; n < 3; ++n) {
            run.Operands[n].Base = fixed[n]; // for the report to quote
        }
        const Triple exact = Exact(run.Kind, fixed, size, result.Size);
        const bool truncates =
            run.Kind == Op::Sqrt || run.Kind == Op::Rsqrt || (m_Scales && result.Truncates);
        const Triple kept = result.IsFixed ? result.Base : Rounded(exact, result, truncates);
        const double magnitude = MagnitudeOf(run, fixed, exact);
        const double change = result.HasRate ? magnitude : Apart(exact, fixed[0], result.Size);
        if (!AddRounding(run, exact, kept, magnitude, change, weight, false) || result.HasRate) {
            return;
        }

        const Triple truth = Exact(run.Kind, ideal, size, result.Size);
        const double error = Apart(kept, truth, result.Size);
        const double whole = Norm(truth, result.Size);
        ++m_Measured;
        if (depth > 0 && (run.Kind == Op::Add || run.Kind == Op::Sub)) {
            m_Inherited.Add(error * result.One > NoiseUnits ? error : 0, whole, 1,
                            ExampleOf(run, truth, kept, false));
        }
        // Once an error shows, what follows from it is not blamed again.
        const bool shows = !(error <= Tolerance * whole);
        shadows.Tick();
        for (size_t i = 0; i < result.Size; ++i) {
            shadows.Keep(result.Base[i], kept[i], shows ? kept[i] : truth[i], depth + 1);
        }
    }

    /// What an error is a part of. That is the result, unless it is right for that to be near zero.
    static double MagnitudeOf(const Run& run, const std::array<Triple, 3>& operands,
                              const Triple& exact) {
        const Value& a = run.Operands[0];
        const Value& b = run.Operands[1];
        const double lengthOfA = std::sqrt(Inner(operands[0], operands[0], a.Size));
        const double lengthOfB = std::sqrt(Inner(operands[1], operands[1], b.Size));
        const double size = Norm(exact, run.Result.Size);
        if (run.Kind == Op::Dot || run.Kind == Op::Cross) {
            return std::fmax(size, lengthOfA * lengthOfB);
        }
        // A direction times a unit or two takes a body out of a wall that rounding put it in.
        const bool nudges = IsProduct(run.Kind) && a.Size > 1 && std::fabs(lengthOfA - 1) < 1e-3 &&
                            lengthOfB * run.Result.One <= NoiseUnits;
        const bool isLogarithm = run.Kind == Op::Log || run.Kind == Op::Log2;
        return nudges || isLogarithm ? std::fmax(size, 1) : size;
    }

    bool AddRounding(const Run& run, const Triple& exact, const Triple& kept, double magnitude,
                     double change, double weight, bool isRate) {
        const Value& result = run.Result;
        if (!(Norm(exact, result.Size) <= result.Limit * static_cast<double>(result.Size))) {
            return false;
        }
        // Doubles cannot hold every fixed-point value.
        const double apart = Apart(exact, kept, result.Size);
        const double error = apart > 1e-12 * magnitude ? apart : 0;
        const Example example = ExampleOf(run, exact, kept, isRate);
        m_OfResults.Add(error, magnitude, weight, example);
        m_OfChanges.Add(error, change, weight, example);
        m_PeakUnits = std::fmax(m_PeakUnits, magnitude * result.One);
        m_ErrorAtRest += IsProduct(run.Kind) && magnitude * result.One < 1 ? error * weight : 0;
        return true;
    }

    /// Of a vector, the component that is furthest off.
    static Example ExampleOf(const Run& run, const Triple& exact, const Triple& kept, bool isRate) {
        size_t worst = 0;
        for (size_t i = 1; i < run.Result.Size; ++i) {
            const bool isWorse =
                std::fabs(exact[i] - kept[i]) > std::fabs(exact[worst] - kept[worst]);
            worst = isWorse ? i : worst;
        }
        return {run.Kind,
                exact[worst],
                kept[worst],
                Rounded(run.Operands[0].Base, run.Operands[0])[worst],
                Rounded(run.Operands[1].Base, run.Operands[1])[worst],
                run.Result.One,
                run.Result.Limit,
                isRate};
    }

    Loss m_OfResults;
    Loss m_OfChanges;
    Loss m_Inherited;
    double m_Measured = 0;
    double m_PeakUnits = 0;
    double m_ErrorAtRest = 0;
    bool m_Scales = false;
};

/// The part of a run that left the range, from its operands as they are.
inline Example BeyondRange(const Run& run) {
    const auto& [a, b, c] = run.Operands;
    Example found{.Kind = run.Kind, .Exact = 0, .One = run.Result.One, .Limit = run.Result.Limit};
    // A remainder and a clamped length count only where they have no answer.
    const bool onlyUndefined =
        run.Kind == Op::Rem || run.Kind == Op::Fmod || run.Kind == Op::ClampLength;
    if (!onlyUndefined && !IsModelled(run.Kind)) {
        return found;
    }
    const auto consider = [&](const Triple& exact, bool isRate) {
        for (size_t i = 0; i < run.Result.Size; ++i) {
            if (!(std::fabs(exact[i]) <= std::fabs(found.Exact))) {
                found.Exact = exact[i];
                found.Left = a.Base[i];
                found.Right = b.Base[i];
                found.IsRate = isRate;
            }
        }
    };
    consider(Exact(run.Kind, {a.Base, b.Base, c.Base}, a.Size, run.Result.Size), false);
    if (run.Result.HasRate && (IsProduct(run.Kind) || IsQuotient(run.Kind))) {
        consider(ExactRate(run.Kind, a, b), true);
    }
    return found;
}

} // namespace tnx::audit
