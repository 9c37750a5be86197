// A game that is built from plugin/fixstep.cpp, in one_unit.cpp, with flags that games use:
// -ffast-math, -fno-exceptions and -fno-rtti. With an argument, it makes a mistake.

#include <chrono>
#include <cstdio>
#include <cstdlib>

#include "../support/engine.hpp"

bool a_sleep_ends_early();  // in one_unit.cpp

int main(int argc, char** /*argv*/) {
    World world({0, -10});
    fixstep::Settings settings;
    settings.substep_hz = argc > 1 ? std::strtod("nan", nullptr) : 60;
    fixstep::Stepper physics(world, settings);

    for (const char* word : {"nan", "-nan", "inf", "-inf"}) {
        const double bad = std::strtod(word, nullptr);
        const int in_bad_frames = physics.step(bad).substeps +
                                  physics.step(static_cast<float>(bad)).substeps +
                                  physics.step(std::chrono::duration<double>(bad)).substeps;
        const fixstep::Frame next = physics.step(
            0.05, [](fixstep::Substep) {}, [](fixstep::Substep) {});
        if (in_bad_frames != 0 || next.substeps != 3) {
            std::printf("%s ran %d substeps, and the next frame %d\n", word, in_bad_frames,
                        next.substeps);
            return 1;
        }
    }
    if (a_sleep_ends_early()) {
        std::puts("a sleep ended early");
        return 1;
    }
    return 0;
}
