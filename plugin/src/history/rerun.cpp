#include <fixstep/detail/history/rerun.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include <fixstep/detail/history/states.hpp>
#include <fixstep/detail/history/substep_inputs.hpp>
#include <fixstep/detail/input/input_parts.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/input/live_input.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/detail/loop/take_physics.hpp>
#include <fixstep/input.hpp>
#include <fixstep/settings.hpp>

namespace fixstep::detail {
namespace {

void set_physics(Loop& loop, const Settings& wanted) {
    Settings settings = loop.time.settings();
    take_physics(settings, wanted);
    loop.time.set_settings(settings);
}

}  // namespace

Rerun::Rerun(const States& states, std::uint64_t from, std::uint64_t present,
             const Settings& settings, SetForces set_forces)
    : from_(from), set_forces_(std::move(set_forces)) {
    for (std::uint64_t index = from + 1; index <= present; ++index) {
        ends_.push_back(states.extras_at(index));
    }
    if (!same_physics(settings, states.extras_at(present).settings)) {
        games_settings_ = settings;
    }
}

void Rerun::give_settings_back(Loop& loop) {
    if (games_settings_) {
        own_settings_ = loop.time.settings();
        set_physics(loop, *games_settings_);
    }
}

void Rerun::prepare_substep(Loop& loop) {
    if (ends_.empty()) {
        return;
    }
    const std::uint64_t done = loop.moment().index - from_;
    if (done >= ends_.size()) {
        give_settings_back(loop);
        end();
        return;
    }
    if (const auto settings = std::exchange(own_settings_, std::nullopt)) {
        set_physics(loop, *settings);
    }
    const SubstepInputs& inputs = ends_[static_cast<std::size_t>(done)].inputs;
    kind_ = inputs.kind;
    given_.clear();
    for (const SubstepInputs::Seen& seen : inputs.seen) {
        parts_of(*seen.input).hooks.again =
            given_.emplace_back(std::make_shared<const InputState>(seen.state));
    }
    if (inputs.new_settings) {
        set_physics(loop, *inputs.new_settings);
    }
    set_forces_(inputs.forces);
}

void Rerun::end() {
    given_.clear();
    ends_.clear();
}

Rerun::SetAside::SetAside(const Rerun& rerun) {
    for (const States::Extras& extras : rerun.ends_) {
        games_.push_back(extras.game);
        for (const SubstepInputs::Seen& seen : extras.inputs.seen) {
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
