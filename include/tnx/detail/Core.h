// The layers under every number type, from the bottom up. Public headers include this first, so
// that the trail of includes that a compiler prints with each error is short.
#pragma once

// clang-format off
#include <tnx/tnx_fixed.h>
#include <tnx/detail/Refusal.h>
#include <tnx/detail/Overloads.h>
#include <tnx/detail/Literal.h>
#include <tnx/detail/AuditHooks.h>
#include <tnx/detail/FixedOps.h>
#include <tnx/detail/Number.h>
#include <tnx/Math.h>
#include <tnx/Step.h>
#include <tnx/detail/TickParts.h>
#include <tnx/detail/Ticked.h>
#include <tnx/detail/TickAlgebra.h>
#include <tnx/PerTick.h>
// clang-format on
