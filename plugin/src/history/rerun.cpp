#include <fixstep/history/detail/rerun.hpp>

#include <cassert>
#include <cstdint>

#include <fixstep/history/detail/states.hpp>
#include <fixstep/input/detail/kept_input.hpp>
#include <fixstep/stepping/detail/outside_forces.hpp>

namespace fixstep::detail {

Rerun::Rerun(const States& states, std::uint64_t from, std::uint64_t present) {
    for (std::uint64_t index = from + 1; index <= present; ++index) {
        const States::Lead& lead = leads_.emplace_back(states.extras_at(index).lead);
        if (!lead.inputs) {
            continue;
        }
        for (const auto& input : lead.inputs->inputs()) {
            waiting_.try_emplace(&input->live(), input->live());
        }
    }
}

Rerun::~Rerun() {
    for (const auto& [place, live] : waiting_) {
        *place = live;  // not moved, so that it keeps the room that it has reserved
    }
}

const OutsideForces& Rerun::next() {
    assert(next_ < leads_.size());
    const States::Lead& lead = leads_[next_++];
    given_.clear();
    if (lead.inputs) {
        for (const auto& input : lead.inputs->inputs()) {
            given_.push_back(input->give_again());
        }
    }
    return lead.forces;
}

}  // namespace fixstep::detail
