// What the audit has seen at each place, and the words in which it says so. Include <tnx/Audit.h>.
#pragma once

#include <tnx/audit/Tally.h>

#include <charconv>
#include <map>
#include <string>
#include <tuple>
#include <vector>

namespace tnx::audit {

/// File, line, column and operation. The name is a copy, since its module may be unloaded.
using SiteKey = std::tuple<std::string, uint32_t, uint32_t, Op>;

/// One operation in the user's source.
struct Site {
    const SiteKey* Key = nullptr;
    /// By their order and kind: a field statement, for one, has several operations inside.
    std::map<std::pair<int, Op>, Tally> Tallies;
    /// How many results have left the range, and one of them.
    uint64_t Escapes = 0;
    Example Escaped;
};

/// Whatever the locale.
inline std::string Digits(double value, int precision = 6) {
    char text[32] = {};
    std::to_chars(text, text + sizeof text - 1, value + 0, std::chars_format::general, precision);
    return text;
}

inline std::string Counting(double count, const char* noun) {
    const auto whole = std::llround(count);
    return std::to_string(whole) + ' ' + noun + (whole == 1 ? "" : "s");
}

/// An operator's sign, without the `=` of a compound assignment. Other operations have none.
inline std::string SignOf(Op op) {
    const char first = NameOf(op)[0];
    return std::string("+-*/%").find(first) != std::string::npos ? std::string(1, first) : "";
}

inline std::string Subject(Op op) {
    return (SignOf(op).empty() ? "" : "operator ") + std::string(NameOf(op));
}

/// "1 / 1500", or else `otherwise`.
inline std::string Formula(const Example& example, const char* otherwise) {
    const std::string sign = SignOf(example.Kind);
    return example.IsRate ? "the rate per second"
           : sign.empty() ? otherwise
                          : Digits(example.Left, 8) + ' ' + sign + ' ' + Digits(example.Right, 8);
}

inline bool IsFine(const Example& example) { return example.One >= 0x1p32; }

/// An exponential can be too large even for a double.
inline bool IsUndefined(const Example& example) {
    return example.One > 0 && !std::isfinite(example.Exact) && example.Kind != Op::Exp &&
           example.Kind != Op::Exp2;
}

inline const char* RemedyForRounding(const Example& example, bool ofChange) {
    const Op op = example.Kind;
    if (IsFine(example)) {
        return "Even SimFine is too coarse here: use a smaller unit, or multiply before dividing.";
    }
    if (op == Op::Rotate) {
        return "Turn by a rate, as in Rotate(v, spin * dt), or keep an Angle and rotate the "
               "original vector by it.";
    }
    if (example.IsRate) {
        return "Give the rate more digits, as in dt / SimFine(600), or count in a smaller unit.";
    }
    if (ofChange) {
        return "Damp by a rate per second, as in v *= 1 - k * dt, or keep the value in a SimFine.";
    }
    if (op == Op::FromFloat || op == Op::FromDouble || op == Op::FromRatio || op == Op::Parse ||
        op == Op::ParseSetting) {
        return "Hold it in a SimFine, or if it is a time step, use a SimStep.";
    }
    if (op == Op::Convert) {
        return "Keep it in the finer type, and narrow a later, larger result.";
    }
    return IsQuotient(op) ? "Widen an operand, as in 1 / SimFine(mass), or divide last."
                          : "Widen an operand to SimFine, or use a smaller unit.";
}

inline const char* RemedyForRange(const Example& example) {
    const Op op = example.Kind;
    if (op == Op::Unplaced || op == Op::Statement || op == Op::Scaling || op == Op::Function) {
        return "Split it up, or with TNX_DETERMINISM on, break on tnx_on_saturation.";
    }
    if (IsUndefined(example)) {
        return "Test or clamp the operands first.";
    }
    if (example.Limit > 1e9) {
        return "Divide before multiplying, or use a larger unit.";
    }
    if (op == Op::LengthSquared) {
        return "Compare Length or LengthSquaredWide instead.";
    }
    if (op == Op::Dot || op == Op::Cross) {
        return "Normalize an operand, or widen one to SimFineVec2 or SimFineVec3.";
    }
    return IsProduct(op) || IsQuotient(op) || op == Op::Pow
               ? "Widen an operand to SimFine, or divide before multiplying."
               : "Hold it in a SimFine, or use a larger unit.";
}

/// A line of the report, without its place.
struct Finding {
    /// Above 1 for the range. Otherwise it grows with the part that is lost.
    double Rank = 0;
    std::string Text;
};

/// The operation, and what it is inside of.
inline std::string Subject(Op outer, Op inner) {
    const bool isStatement = outer == Op::Statement || outer == Op::Scaling;
    return isStatement && inner != outer ? Subject(inner) + " in a field statement"
           : outer == Op::Function       ? Subject(inner)
                                         : Subject(outer);
}

inline Finding RangeFinding(const Site& site) {
    const Example& shown = site.Escaped;
    const bool isUndefined = IsUndefined(shown);
    std::string text = Subject(std::get<Op>(*site.Key), shown.Kind) +
                       (isUndefined ? " has no answer " : " leaves the range ") +
                       Counting(static_cast<double>(site.Escapes), "time");
    if (isUndefined) {
        const bool isPlain = !shown.IsRate && std::isfinite(shown.Left);
        text += isPlain ? ": for " + Formula(shown, Digits(shown.Left).c_str()) : "";
    } else if (std::isfinite(shown.Exact) && std::fabs(shown.Exact) > shown.Limit) {
        text += ": " + Formula(shown, "a result") + " is " + Digits(shown.Exact, 9) +
                ", and the limit is " + Digits(std::floor(shown.Limit), 15);
    } else if (shown.Limit > 0) {
        text += ": a result passes the limit of " + Digits(std::floor(shown.Limit), 15);
    }
    return {1 + static_cast<double>(site.Escapes), text + ". " + RemedyForRange(shown)};
}

inline Finding LossFinding(Op outer, const Loss& loss, double runs, const char* ofWhat,
                           const char* remedy) {
    const double part = loss.Part();
    if (!(part > Tolerance)) {
        return {};
    }
    const Example& shown = loss.Shown;
    return {1 - 1 / (1 + part),
            Subject(outer, shown.Kind) + " loses " + Digits(std::fmin(part, 1) * 100, 3) + "% of " +
                ofWhat + " in " + Counting(runs, "run") + ": " + Formula(shown, "a value") +
                " comes out as " + Digits(shown.Kept, 8) + ", not " + Digits(shown.Exact, 8) +
                ". " + remedy};
}

/// The worst that can be said of a site. It has no rank if all is well.
inline Finding FindingAt(const Site& site) {
    if (site.Escapes > 0) {
        return RangeFinding(site);
    }
    const Op outer = std::get<Op>(*site.Key);
    const bool changes = outer == Op::MulAssign || outer == Op::DivAssign || outer == Op::Rotate;
    // In `x *= ...` on fields, the last product is the one that changes `x`.
    const Tally* last = nullptr;
    for (const auto& [key, tally] : site.Tallies) {
        last = outer == Op::Scaling && tally.Scales() ? &tally : last;
    }
    Finding worst;
    for (const auto& [key, tally] : site.Tallies) {
        const bool isRate = tally.OfResults().Shown.IsRate;
        const bool ofChange = !isRate && (changes || &tally == last || key.second == Op::Rotate);
        const Loss own = ofChange ? tally.OfChanges() : tally.OfResults();
        for (const Finding& finding :
             {LossFinding(outer, own, tally.Runs(), ofChange ? "the change" : "its value",
                          RemedyForRounding(own.Shown, ofChange)),
              LossFinding(outer, tally.Inherited(), tally.Runs(), "its value to earlier rounding",
                          "Nearly equal numbers cancel here: work them out in SimFine, or "
                          "rearrange the formula.")}) {
            worst = finding.Rank > worst.Rank ? finding : worst;
        }
    }
    return worst;
}

/// A line for each line of source that has a finding, the worst first.
inline std::string ReportOn(const std::map<SiteKey, Site>& sites) {
    std::map<std::pair<std::string, uint32_t>, Finding> byLine;
    for (const auto& [key, site] : sites) {
        if (const Finding finding = FindingAt(site); finding.Rank > 0) {
            Finding& worst = byLine[{std::get<0>(key), std::get<1>(key)}];
            worst = finding.Rank > worst.Rank ? finding : worst;
        }
    }
    std::multimap<double, std::string> ranked;
    for (const auto& [place, finding] : byLine) {
        ranked.emplace(-finding.Rank,
                       place.first + ':' + std::to_string(place.second) + ": " + finding.Text);
    }
    std::string report;
    for (const auto& [rank, line] : ranked) {
        report += line + '\n';
    }
    return report;
}

} // namespace tnx::audit
