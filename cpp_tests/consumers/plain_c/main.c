#include <tnx/tnx_fixed.h>

#include <stdio.h>

int main(void) {
    TnxFixed32 speed = 0;
    const TnxFixed32 gravity = tnx_fixed32_from_ratio(-981, 100);
    char text[24];
    for (uint64_t tick = 0; tick < 512; ++tick) {
        tnx_field_integrate(&speed, &gravity, 512, tick, 1, NULL);
    }
    tnx_fixed32_format(speed, text, sizeof text, NULL);
#ifdef TNX_DETERMINISM
    printf("fixed %s\n", text);
#endif
    return 0;
}
