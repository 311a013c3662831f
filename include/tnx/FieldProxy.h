// Gameplay code over whole fields, written once for every FieldWidth and both SimFloat modes:
//
//     template <FieldWidth W>
//     void Update(FieldProxy<SimFloat, W> pos, FieldProxy<SimFloat, W> vel, SimStep dt) {
//         pos += vel * dt;
//         vel -= vel * 0.1f * dt;
//     }
//
// A statement becomes one call of the library's SIMD code, so the engine needs no compiler flag for
// it. Nothing throws.
#pragma once

#include <tnx/detail/Core.h>

// From the bottom up, so that the trail of includes that a compiler prints with each error is
// short.
#include <tnx/SimVector.h>
#include <tnx/detail/FieldOperands.h>
#include <tnx/detail/FieldStore.h>

#include <tnx/field/Expression.h> // IWYU pragma: export
#include <tnx/field/Operand.h>    // IWYU pragma: export
#include <tnx/field/Proxy.h>      // IWYU pragma: export

#include <tnx/field/Approach.h> // IWYU pragma: export
#include <tnx/field/Blocks.h>   // IWYU pragma: export
#include <tnx/field/Fused.h>    // IWYU pragma: export
#include <tnx/field/Gather.h>   // IWYU pragma: export
#include <tnx/field/Groups.h>   // IWYU pragma: export
#include <tnx/field/Local.h>    // IWYU pragma: export
#include <tnx/field/Totals.h>   // IWYU pragma: export
#include <tnx/field/Vectors.h>  // IWYU pragma: export
#include <tnx/field/Where.h>    // IWYU pragma: export
