// Compiles as it is. With any one of the macros defined it must not.

#include <fixstep/box2d.hpp>

void step_once(fixstep::Stepper& physics) {
    using fixstep::Substep;
#if defined(INTEGER_TIME)
    physics.step(16);
#elif defined(BEFORE_RETURNS_FLOW)
    physics.step(0.016, [](Substep) { return fixstep::Flow::stop; });
#elif defined(AFTER_RETURNS_BOOL)
    physics.step(
        0.016, [](Substep) {}, [](Substep) { return true; });
#else
    physics.step(
        0.016, [](Substep) {}, [](Substep) { return fixstep::Flow::stop; });
#endif
}
