#include <fixstep/history/detail/lead.hpp>

#include <cstddef>

#include <fixstep/keep/detail/heap_bytes.hpp>

namespace fixstep::detail {

std::size_t Lead::bytes() const {
    std::size_t sum = forces.bodies.capacity() * sizeof(forces.bodies[0]);
    for (const Seen& seen : inputs) {
        sum += sizeof seen + heap_bytes_of(seen.state.events) +
               heap_bytes_of(seen.state.buttons.entries) + heap_bytes_of(seen.state.axes.entries);
    }
    return sum;
}

}  // namespace fixstep::detail
