#include <fixstep/history/detail/rerun.hpp>

#include <cstdint>
#include <memory>
#include <utility>

#include <fixstep/history/detail/lead.hpp>
#include <fixstep/history/detail/states.hpp>
#include <fixstep/input/detail/input_state.hpp>
#include <fixstep/input/detail/live_input.hpp>
#include <fixstep/stepping/detail/loop.hpp>

namespace fixstep::detail {

Rerun::Rerun(const States& states, std::uint64_t from, std::uint64_t present, SetForces set_forces)
    : set_forces_(std::move(set_forces)) {
    for (std::uint64_t index = from + 1; index <= present; ++index) {
        for (const Lead::Seen& seen : ends_.emplace_back(states.extras_at(index)).lead.inputs) {
            LiveInput& live = parts_of(*seen.input).live;
            waiting_.try_emplace(&live, live);
        }
    }
}

Rerun::~Rerun() {
    for (const auto& [place, live] : waiting_) {
        *place = live;  // not moved, so that it keeps the room that it has reserved
    }
}

void Rerun::prepare_substep(Loop& /*loop*/) {
    if (next_ == ends_.size()) {
        return;
    }
    const Lead& lead = ends_[next_++].lead;
    given_.clear();
    for (const Lead::Seen& seen : lead.inputs) {
        parts_of(*seen.input).hooks.again =
            given_.emplace_back(std::make_shared<const InputState>(seen.state));
    }
    set_forces_(lead.forces);
}

}  // namespace fixstep::detail
