// Puts a whole program on the AVX2 backend, which the published figures are for.
#pragma once

#include <tnx/tnx_fixed.h>

#include <cstdlib>

[[gnu::constructor]] static void UseAvx2() {
    if (tnx_set_backend("avx2") != TNX_OK) {
        std::abort();
    }
}
