// What peers exchange before a match, to refuse it if they would disagree.
#pragma once

#include <tnx/detail/Core.h>

#include <tnx/SimFloat.h>

namespace tnx {

/// TNX_OK if these headers belong to the library that is loaded.
[[nodiscard]] inline TnxStatus CheckHeaders() {
    return tnx_check_headers(TNX_VERSION, TNX_NUMERICS_VERSION);
}

/// This peer's versions, its SimFloat mode, and a fingerprint from running every operation on the
/// active backend, which takes a few milliseconds.
[[nodiscard]] inline TnxHandshake MakeHandshake() { return tnx_handshake_new(IsDeterministic); }

/// TNX_OK if the two peers will compute the same bits; otherwise tnx_status_message says why not.
[[nodiscard]] inline TnxStatus CheckHandshake(const TnxHandshake& ours,
                                              const TnxHandshake& theirs) {
    const TnxStatus headers = CheckHeaders();
    return headers != TNX_OK ? headers : tnx_handshake_check(ours, theirs);
}

} // namespace tnx
