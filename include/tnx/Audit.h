// The audit: build with TNX_AUDIT, play, and read which lines lose precision or leave the range.
// With TNX_DETERMINISM off it tells what would happen with it on.
#pragma once

#include <tnx/detail/AuditHooks.h>

#include <tnx/detail/PushMacros.h>

#include <string>

#include <tnx/detail/PopMacros.h>

namespace tnx {

#ifdef TNX_AUDIT

/// Whether this build has the audit.
static constexpr bool IsAudited = true;

/// A line for each line of your source that has lost more than 1% or left the range, on any thread,
/// with the worst first. It is empty if there is none. A program that never asks prints it to
/// stderr as it ends.
inline std::string AuditReport() {
    const audit::Recording recording;
    audit::Log::Get().WasRead = true;
    return audit::ReportOn(audit::Log::Get().Sites);
}

/// Forgets the findings so far, such as those of loading a level.
inline void ResetAudit() {
    const audit::Recording recording;
    audit::Log::Get().HasEscapes = false;
    for (auto& [key, site] : audit::Log::Get().Sites) {
        site.Tallies.clear();
        site.Escapes = 0;
        site.Escaped = {};
    }
    if (audit::Current.Own != nullptr) {
        audit::Current.Own->Slots.fill({});
    }
}

#else

static constexpr bool IsAudited = false;
/// Without TNX_AUDIT nothing is watched, and so it is empty.
inline std::string AuditReport() { return {}; }
inline void ResetAudit() {}

#endif

} // namespace tnx
