#include <fixstep/accumulator.hpp>

#include <memory>

#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/detail/loop/timestep.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/time_controls.hpp>

namespace fixstep {

Accumulator::Accumulator(Settings settings)
    : TimeControls(std::make_shared<detail::Loop>(detail::Timestep(settings))) {}

Accumulator::Accumulator(const Accumulator& other)
    : TimeControls(std::make_shared<detail::Loop>(loop_of(other)->time)) {
    loop_of(*this)->time.leave_frame();  // the other may be in the middle of one
}

Accumulator& Accumulator::operator=(const Accumulator& other) {
    if (this != &other) {
        TimeControls::operator=(Accumulator(other));
    }
    return *this;
}

}  // namespace fixstep
