#include <tnx/FieldProxy.h>
#include <tnx/Handshake.h>
#include <tnx/Text.h>

tnx::SimFloat Fall(unsigned ticks) {
    tnx::SimFloat speeds[100];
    const tnx::FieldProxy<tnx::SimFloat, tnx::FieldWidth::Wide> speed(speeds, 100);
    for (unsigned tick = 0; tick < ticks; ++tick) {
        speed -= 9.81f * tnx::SimStep(512, tick);
    }
    return speeds[99];
}
