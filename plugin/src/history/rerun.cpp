#include <fixstep/history/detail/rerun.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

#include <fixstep/history/detail/lead.hpp>
#include <fixstep/history/detail/states.hpp>
#include <fixstep/input.hpp>
#include <fixstep/input/detail/input_state.hpp>
#include <fixstep/input/detail/live_input.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/settings/detail/take_physics.hpp>
#include <fixstep/stepping/detail/loop.hpp>

namespace fixstep::detail {

Rerun::Rerun(const States& states, std::uint64_t from, std::uint64_t present, SetForces set_forces)
    : from_(from), set_forces_(std::move(set_forces)) {
    for (std::uint64_t index = from + 1; index <= present; ++index) {
        ends_.push_back(states.extras_at(index));
    }
}

void Rerun::prepare_substep(Loop& loop) {
    const std::uint64_t done = loop.moment().index - from_;
    if (done >= ends_.size()) {
        end();
        return;
    }
    const Lead& lead = ends_[static_cast<std::size_t>(done)].lead;
    kind_ = lead.kind;
    given_.clear();
    for (const Lead::Seen& seen : lead.inputs) {
        parts_of(*seen.input).hooks.again =
            given_.emplace_back(std::make_shared<const InputState>(seen.state));
    }
    if (lead.new_settings) {
        Settings settings = loop.time.settings();
        take_physics(settings, *lead.new_settings);
        loop.time.set_settings(settings);
    }
    set_forces_(lead.forces);
}

void Rerun::end() {
    given_.clear();
    ends_.clear();
}

Rerun::SetAside::SetAside(const Rerun& rerun) {
    for (const States::Extras& extras : rerun.ends_) {
        games_.push_back(extras.game);
        for (const Lead::Seen& seen : extras.lead.inputs) {
            LiveInput& live = parts_of(*seen.input).live;
            waiting_.try_emplace(&live, live);
        }
    }
}

Rerun::SetAside::~SetAside() {
    for (const auto& [place, live] : waiting_) {
        *place = live;  // not moved, so that it keeps the room that it has reserved
    }
}

}  // namespace fixstep::detail
