// Times the contenders of the modules named on the command line, after checking each one's output.
// A case is named operation/contender/module/count/inputs.
#include "Workload.h"

#include <dlfcn.h>

#include <filesystem>

namespace {

using UseBackend = decltype(&use_backend);

/// The targets are for this backend. A contender on another one has that in its name.
constexpr const char* MainBackend = "avx2";

/// What sets a whole update's case apart from the usual one, at 60 Hz in runs of 1,024.
std::string Setting(const Case& c) {
    if (c.Op->AfterTick == nullptr) {
        return "";
    }
    return (c.Hz == 60 ? "" : "_hz" + std::to_string(c.Hz)) +
           (c.Run == 1024 ? "" : "_run" + std::to_string(c.Run));
}

void Register(const Case& c, const std::string& module, UseBackend use,
              const std::string& backend) {
    const std::string name = c.Op->Name + "/" + c.Who.Name +
                             (backend == MainBackend ? "/" : " (" + backend + " backend)/") +
                             module + "/" + std::to_string(c.Count) + "/" + c.Inputs + Setting(c);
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

void RegisterUpdate(const Operation& op, const Contender& who, const std::string& module,
                    UseBackend use) {
    const bool isDispatched = use != nullptr && who.TakesMask;
    const auto add = [&](size_t count, const char* inputs, uint32_t hz, uint32_t run = 1024) {
        Register({&op, who, count, inputs, hz, run}, module, use, MainBackend);
        if (isDispatched && use("avx512")) {
            Register({&op, who, count, inputs, hz, run}, module, use, "avx512");
        }
    };
    for (const uint32_t hz : {60, 512}) {
        add(100'000, "mixed", hz);
        if (who.TakesMask) {
            add(100'000, "mask_half", hz);
        }
    }
    if (who.TakesMask) {
        add(1'000'000, "mixed", 60);
        add(10'000'000, "mixed", 60);
    }
    if (isDispatched) {
        add(100'000, "mixed", 60, 8);
        add(100'000, "mixed", 60, 256);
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
            (op->AfterTick != nullptr ? RegisterUpdate : RegisterCases)(
                *op, *who, std::filesystem::path(argv[i]).stem(), use);
        }
    }
    benchmark::RunSpecifiedBenchmarks();
}
