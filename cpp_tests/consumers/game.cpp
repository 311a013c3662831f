// The game that each C++ consumer builds. Its second file makes sure that the headers link twice.
#include <tnx/FieldProxy.h>
#include <tnx/Handshake.h>
#include <tnx/Text.h>

#include <iostream>

tnx::SimFloat Fall(unsigned ticks);

int main() {
    std::cout << (tnx::IsDeterministic ? "fixed " : "float ") << tnx::ToString(Fall(512), 2)
              << '\n';
    return tnx::CheckHeaders();
}
