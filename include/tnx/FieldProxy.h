// Gameplay code over whole fields, written once for every FieldWidth and both SimFloat modes:
//
//     template <FieldWidth W> void Update(FieldProxy<SimFloat, W> pos, FieldProxy<SimFloat, W> vel,
//     SimStep dt) {
//         pos += vel * dt;
//         vel -= vel * 0.1f * dt;
//     }
//
// Statements become calls of the library's SIMD kernels, so the engine needs no compiler flag for
// them. Nothing allocates or throws.
#pragma once

#include <tnx/detail/FieldBlocks.h> // IWYU pragma: export
#include <tnx/detail/FieldGroups.h> // IWYU pragma: export
#include <tnx/detail/FieldView.h>   // IWYU pragma: export
