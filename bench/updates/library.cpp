// The whole updates on tnx-fixed, in whichever mode this file is built.
#include "Loop.h"

#include <tnx/FieldProxy.h>

using namespace tnx;

namespace {

template <class Update, FieldWidth W> void OnFields(const Arrays& arrays) {
    const Arrays local = arrays;
    const SimStep dt(arrays.Hz, arrays.Tick);
    const auto update = [&](auto block) {
        Update::template Run<Local<SimFloat, W>>(
            [&](size_t field) -> decltype(auto) { return block(local.As<SimFloat>(field)); }, dt);
    };
    if constexpr (W == FieldWidth::WideMask) {
        ForEachBlock(arrays.Count, *arrays.Mask, update, arrays.Run);
    } else {
        ForEachBlock<W>(arrays.Count, update, arrays.Run);
    }
}

template <class Update> void OnRuns(const Arrays& arrays) {
    (arrays.Mask != nullptr ? OnFields<Update, FieldWidth::WideMask>
                            : OnFields<Update, FieldWidth::Wide>)(arrays);
}

template <class Update> void OnValues(const Arrays& arrays) {
    OneLoop<Update, SimFloat>(arrays, SimStep(arrays.Hz, arrays.Tick));
}

constexpr const char* Formats = IsDeterministic ? "dd" : "ff";

#define ROWS(Update)                                                                               \
    {Update::Name, "FieldProxy", Formats, OnRuns<Update>, true},                                   \
        {Update::Name, "FieldProxy Scalar", Formats, OnFields<Update, FieldWidth::Scalar>, false}, \
    {                                                                                              \
        Update::Name, "SimFloat", Formats, OnValues<Update>, false                                 \
    }

const Contender All[] = {FOR_EACH_UPDATE(ROWS), {}};

} // namespace

const Contender* contenders() { return All; }
