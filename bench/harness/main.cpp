// Times the contenders of the modules named on the command line, after checking each one's output.
// A case is named operation/contender/module/count/inputs.
#include "Formats.h"
#include "Operations.h"

#include <benchmark/benchmark.h>
#include <dlfcn.h>

#include <filesystem>
#include <memory>
#include <random>

namespace {

struct Case {
    const Operation* Op;
    Contender Who;
    size_t Count;
    std::string Inputs;
};

/// Inputs repeat after this many, which is more than a branch predictor learns.
constexpr size_t Pattern = 100'003;

class Workload {
public:
    explicit Workload(const Case& c) : m_Case(c), m_Op(*c.Op) {
        for (size_t column = 0; column < m_Op.Inputs + m_Op.Outputs; ++column) {
            // Columns start at different places in a page, so that they do not share cache sets.
            const size_t bytes =
                c.Count * FormatOf(column).Size() * (m_Op.Expected != nullptr ? 1 : 3);
            m_Buffers.emplace_back(bytes + 2 * Page);
            const size_t toPage =
                Page - reinterpret_cast<uintptr_t>(m_Buffers.back().data()) % Page;
            m_Arrays.Data[column] =
                m_Buffers.back().data() + toPage + column * 448 + (c.Inputs == "unaligned" ? 4 : 0);
        }
        m_Arrays.Count = c.Count;
        Fill();
        if (m_Op.Outputs == 0) {
            m_Start = m_Buffers;
        }
    }

    /// The worst error over the first elements, or infinity if one is plainly wrong.
    double Check() {
        std::vector<Values> expected;
        for (size_t i = 0; i < std::min<size_t>(m_Case.Count, 4096) && m_Op.Expected != nullptr;
             ++i) {
            Values x;
            for (size_t column = 0; column < m_Op.Inputs; ++column) {
                x.push_back(FormatOf(column).Read(m_Arrays.Data[column], i));
            }
            expected.push_back(m_Arrays.Mask == nullptr || m_Flags[i] != 0 ? m_Op.Expected(x)
                                                                           : Values());
        }
        m_Case.Who.Run(m_Arrays);
        const size_t first = m_Op.Outputs == 0 ? 0 : m_Op.Inputs;
        // Plain code's four-decimal dt is 3% short, which shows at large speeds.
        const double slack = 0.03 + (m_Case.Inputs == "large" ? 1e-4 * m_Op.Large : 0);
        double worst = m_Op.Expected != nullptr || *m_Arrays.As<int32_t>(first) != 0 ? 0 : HUGE_VAL;
        for (size_t i = 0; i < expected.size(); ++i) {
            for (size_t k = 0; k < expected[i].size(); ++k) {
                const Format format = FormatOf(first + k);
                const double truth = std::clamp(expected[i][k], -format.Limit(), format.Limit());
                const double error = std::abs(format.Read(m_Arrays.Data[first + k], i) - truth);
                worst = std::max(worst, error < slack + 0.01 * std::abs(truth) ? error : HUGE_VAL);
            }
        }
        return worst;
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
                const double value =
                    m_Op.Signed && style != "small" && chance(0.5) ? -magnitude : magnitude;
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
            for (size_t i = 0; i < m_Case.Count; ++i) {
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

using UseBackend = decltype(&use_backend);

/// The targets are for this backend. A contender on another one has that in its name.
constexpr const char* MainBackend = "avx2";

void Register(const Case& c, const std::string& module, UseBackend use,
              const std::string& backend) {
    const std::string name = c.Op->Name + "/" + c.Who.Name +
                             (backend == MainBackend ? "/" : " (" + backend + " backend)/") +
                             module + "/" + std::to_string(c.Count) + "/" + c.Inputs;
    auto* const registered =
        benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) {
            if (use != nullptr && !use(backend.c_str())) {
                state.SkipWithError("this CPU lacks the backend");
            }
            Workload workload(c);
            const double error = workload.Check();
            if (std::isinf(error)) {
                state.SkipWithError("wrong output");
            }
            workload.Time(state);
            state.counters["error"] = error;
        });
    if (c.Count >= 1'000'000) {
        registered->Iterations(c.Count > 1'000'000 ? 2 : 10);
    } else {
        registered->MinTime(0.002);
    }
}

void RegisterCases(const Operation& op, const Contender& who, const std::string& module,
                   UseBackend use) {
    const bool onAvx512 =
        who.TakesMask && (module == "static-gcc" || module.starts_with("proxy")) && use("avx512");
    const auto add = [&](size_t count, const char* inputs) {
        Register({&op, who, count, inputs}, module, use, MainBackend);
        if (onAvx512) {
            Register({&op, who, count, inputs}, module, use, "avx512");
        }
        if (who.TakesMask && module == "static-gcc" && count == 2048 &&
            !std::string_view(inputs).starts_with("mask")) {
            Register({&op, who, count, inputs}, module, use, "scalar");
        }
    };
    add(2048, "mixed");
    if (op.Name.starts_with("upload") || op.Name == "checksum") {
        add(1'000'000, "mixed");
    }
    if (op.Large == 0 || std::strchr(who.Name, '*') != nullptr) {
        return;
    }
    for (const size_t count : {1, 8, 13, 100'000, 1'000'000, 10'000'000}) {
        add(count, "mixed");
    }
    for (const size_t count : {2048, 100'000}) {
        for (const char* inputs : {"small", "unaligned"}) {
            add(count, inputs);
        }
        if (who.Formats[0] != 'q') {
            add(count, "large");
        }
        if (who.TakesMask) {
            for (const char* inputs : {"mask_full", "mask_half", "mask_sparse"}) {
                add(count, inputs);
            }
        }
        if (who.TakesMask && who.Formats[0] == 'd' && !op.Saturating.empty()) {
            add(count, "saturating_1");
            add(count, "saturating_100");
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    for (int i = 1; i < argc; ++i) {
        void* const module = dlopen(argv[i], RTLD_NOW | RTLD_LOCAL);
        if (module == nullptr) {
            std::fprintf(stderr, "%s\n", dlerror());
            return 1;
        }
        auto* const use = reinterpret_cast<UseBackend>(dlsym(module, "use_backend"));
        const Contender* who =
            reinterpret_cast<decltype(&contenders)>(dlsym(module, "contenders"))();
        for (; who->Operation != nullptr; ++who) {
            const auto op = std::ranges::find(Operations(), who->Operation, &Operation::Name);
            if (op == Operations().end()) {
                std::fprintf(stderr, "no such operation: %s\n", who->Operation);
                return 1;
            }
            RegisterCases(*op, *who, std::filesystem::path(argv[i]).stem(), use);
        }
    }
    benchmark::RunSpecifiedBenchmarks();
}
