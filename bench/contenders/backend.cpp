// For each C++ module that holds a copy of the library.
#include "../contender.h"

bool use_backend(const char* name) { return tnx_set_backend(name) == TNX_OK; }
