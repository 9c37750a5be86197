#pragma once

#include <fixstep/settings.hpp>

namespace fixstep::detail {

/// Copies the settings that change the physics. The others only decide when substeps run.
inline void take_physics(Settings& settings, const Settings& saved) {
    settings.substep_hz = saved.substep_hz;
    settings.velocity_iterations = saved.velocity_iterations;
    settings.position_iterations = saved.position_iterations;
    settings.solver_steps = saved.solver_steps;
}

inline bool same_physics(const Settings& a, const Settings& b) {
    return a.substep_hz == b.substep_hz && a.velocity_iterations == b.velocity_iterations &&
           a.position_iterations == b.position_iterations && a.solver_steps == b.solver_steps;
}

}  // namespace fixstep::detail
