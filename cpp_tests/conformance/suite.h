/* Reads the committed vectors and digests. Each language supplies the two functions below. */
#ifndef TNX_TESTS_SUITE_H
#define TNX_TESTS_SUITE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Runs the operation `name` on flattened words. Returns the end of its results, or null if this
   language has no such operation. */
int64_t* run_vector(const char* name, const int64_t* in, int64_t* out);

/* Computes the pinned value `name` in this language. Returns 0 if it is left to another. */
int compute_pinned(const char* name, uint64_t* value);

#ifdef __cplusplus
}
#endif

#endif
