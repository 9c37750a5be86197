#include <fixstep/detail/history/substep_inputs.hpp>

#include <cstddef>

#include <fixstep/detail/keep/heap_bytes.hpp>

namespace fixstep::detail {

std::size_t SubstepInputs::bytes() const {
    std::size_t sum = forces.bodies.capacity() * sizeof(forces.bodies[0]);
    for (const Seen& each : seen) {
        sum += sizeof each + heap_bytes_of(each.state.events) +
               heap_bytes_of(each.state.buttons.entries) + heap_bytes_of(each.state.axes.entries);
    }
    return sum;
}

}  // namespace fixstep::detail
