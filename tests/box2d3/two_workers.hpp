#pragma once

#include <memory>
#include <thread>

#include <fixstep/box2d.hpp>

/// A world that steps on two threads.
inline b2WorldDef with_two_workers() {
    b2WorldDef definition = b2DefaultWorldDef();
    definition.workerCount = 2;
#if FIXSTEP_BOX2D_VERSION == 31
    // The main branch brings its own threads. Here each task gets one, and a long one gets two.
    definition.enqueueTask = [](b2TaskCallback* task, int items, int least, void* context,
                                void*) -> void* {
        if (items == 1 && least == 1) {  // the solver's workers, which wait for each other
            return new std::thread(task, 0, 1, 1, context);
        }
        if (items == 1) {
            task(0, 1, 0, context);
            return nullptr;
        }
        std::thread second(task, items / 2, items, 1, context);
        task(0, items / 2, 0, context);
        second.join();
        return nullptr;
    };
    definition.finishTask = [](void* task, void*) {
        std::unique_ptr<std::thread>(static_cast<std::thread*>(task))->join();
    };
#endif
    return definition;
}
