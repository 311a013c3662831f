// The suite through the C++ headers. Every vector must find its operation here, so this also shows
// that C++ offers all that C does.
#include "../../examples/swarm/Swarm.h"
#include "Words.h"
#include "suite.h"

#include <tnx/FixedFine.h>
#include <tnx/Handshake.h>

#include <string_view>

using namespace tnx;
using words::AfterDamping;
using words::Found;

namespace {

struct Operation {
    words::AnyFunction Function;
    int64_t* (*Run)(words::AnyFunction, const int64_t*, int64_t*, TnxStatus);
    /// The status that C gives where C++ gives no value.
    TnxStatus Failure;
};

template <class Result, class... Parameters>
Operation Wrap(Result (*function)(Parameters...), TnxStatus failure = TNX_OK) {
    return {reinterpret_cast<words::AnyFunction>(function), words::Run<Result, Parameters...>,
            failure};
}

struct NamedOperation {
    std::string_view Name;
    Operation Call;
};

const NamedOperation operations[] = {
#include "generated/Operations.inc"
};

template <FieldWidth W> uint64_t SwarmHash() {
    swarm::World world(2500); // what `swarm 2500 128` prints
    for (uint64_t tick = 0; tick < 128; ++tick) {
        world.Tick<W>(tick);
    }
    return world.Hash();
}

} // namespace

int64_t* run_vector(const char* name, const int64_t* in, int64_t* out) {
    for (const auto& [known, call] : operations) {
        if (known == name) {
            return call.Run(call.Function, in, out, call.Failure);
        }
    }
    return nullptr;
}

int compute_pinned(const char* name, uint64_t* value) {
    if (std::string_view(name) == "fingerprint") {
        *value = MakeHandshake().fingerprint;
    } else if (std::string_view(name) == "swarm_2500_128") {
        const uint64_t masked = SwarmHash<FieldWidth::WideMask>();
        *value = masked == SwarmHash<FieldWidth::Scalar>() ? masked : 0;
    } else {
        return 0;
    }
    return 1;
}
