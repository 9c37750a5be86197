// Compiles as it is. With MISUSE defined, each of four calls must not.

#include <fixstep/box2d.hpp>

void step_once(fixstep::Stepper& physics) {
    using fixstep::Substep;
#ifdef MISUSE
    physics.step(16);
    const fixstep::Timer timer{10};
    physics.step(0.016, [](Substep) { return fixstep::Flow::stop; });
    physics.step(
        0.016, [](Substep) {}, [](Substep) { return true; });
#else
    physics.step(
        0.016, [](Substep) {}, [](Substep) { return fixstep::Flow::stop; });
#endif
}
