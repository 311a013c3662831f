// Values for gdb to show, and two saturations for it to stop at.
#include <tnx/FieldProxy.h>
#include <tnx/SimFine.h>

using namespace tnx;

namespace {

SimFloat Overflow(SimFloat x) { return x * x; }

void OverflowInAField(FieldProxy<SimFloat, FieldWidth::Wide> field) { field *= field; }

} // namespace

int main() {
    [[maybe_unused]] const SimFloat gravity = 9.81f;
    [[maybe_unused]] const Fixed32 lowest = std::numeric_limits<Fixed32>::min();
    [[maybe_unused]] const SimUnit unit = Sin(45_deg);
    [[maybe_unused]] const Fixed64 wide = -2_fx64 - Fixed64::FromRaw(1);
    [[maybe_unused]] const SimFine fine = 1 / SimFine(12000);
    [[maybe_unused]] const SimFineImpl<double> doubled = 0.123456789012;
    [[maybe_unused]] const Angle heading = -90_deg;
    [[maybe_unused]] const SimFloatImpl<float> floating = 0.1f;
    [[maybe_unused]] const auto share = SimFloat(1) * SimStep(4, 0);
    [[maybe_unused]] const auto kept = 1 - share;
    [[maybe_unused]] const auto next = gravity + share;
    [[maybe_unused]] const auto move = SimVec2(3, -4) * SimStep(4, 0);
    [[maybe_unused]] const SimVec3 position(1, -2.5f, 0);
    SimFloat field[] = {1000, 0.0001f};
    Overflow(field[0]);
    OverflowInAField({field, 2});
}
