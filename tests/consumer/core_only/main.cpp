#include <fixstep/accumulator.hpp>

int main() {
    fixstep::Accumulator accumulator;
    return accumulator.advance(0.05, [](fixstep::Substep) {}).substeps == 3 ? 0 : 1;
}
