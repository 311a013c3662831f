#include <tnx/tnx_fixed.h>

bool other_catches_a_panic(void);

int main(void) { return other_catches_a_panic() && tnx_fixed32_sqrt(40000) == 20000 ? 0 : 1; }
