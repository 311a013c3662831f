// Gives a function a name inside a struct, so that templates can find it by their number type.
#pragma once

#include <tnx/tnx_fixed.h>

#define TNX_BIND(name, function) static constexpr auto name = &function;
