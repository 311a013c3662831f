// The whole updates as ordinary loops, which the compiler vectorizes where it can.
#include "../contenders/Scaled.h"
#include "Loop.h"

namespace {

template <class Update, class T> void Run(const Arrays& arrays) {
    OneLoop<Update, T>(arrays, T(1.0 / arrays.Hz));
}

#define ROWS(Update)                                                                               \
    Contender{Update::Name, "plain", "dd", Run<Update, Plain>, false},                             \
        Contender{Update::Name, "Q16.16", "qq", Run<Update, Q16>, false}, Contender {              \
        Update::Name, "float loop", "ff", Run<Update, Real<float>>, false                          \
    }

const Contender All[] = {FOR_EACH_UPDATE(ROWS), {}};

} // namespace

const Contender* contenders() { return All; }
