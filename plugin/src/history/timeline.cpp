#include <fixstep/history/detail/timeline.hpp>

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <utility>

#include <fixstep/history/detail/lead.hpp>
#include <fixstep/history/detail/saved_game.hpp>
#include <fixstep/history/detail/states.hpp>
#include <fixstep/input.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/settings/detail/take_physics.hpp>
#include <fixstep/stepping/detail/moment.hpp>
#include <fixstep/stepping/detail/outside_forces.hpp>
#include <fixstep/stepping/detail/substep_kind.hpp>

namespace fixstep::detail {

Timeline::Present Timeline::present() const {
    return states.holds(index_) ? present_ : Present::elsewhere;  // the cap may have taken it
}

void Timeline::begin_substep(OutsideForces forces, std::uint64_t fingerprint,
                             const Settings& settings) {
    assert(present() == Present::held);
    const States::Extras& saved = states.extras_at(index_);
    lead_ = Lead();
    lead_->forces = std::move(forces);
    lead_->follows_a_change = fingerprint != saved.fingerprint;
    if (!same_physics(settings, saved.settings)) {
        lead_->new_settings = settings;
    }
}

void Timeline::end_substep(SubstepKind kind) {
    const bool is_a_state = present_ == Present::held || present_ == Present::midway;
    present_ = is_a_state && lead_ ? Present::next : Present::elsewhere;
    if (lead_) {
        lead_->kind = kind;
    }
}

void Timeline::follow_reset() {
    present_ = Present::elsewhere;
}

void Timeline::follow_restore(Moment moment) {
    index_ = moment.index;
    if (!states.holds(index_) || states.extras_at(index_).id != moment.id) {
        present_ = Present::elsewhere;
    } else {
        present_ = moment.is_midway ? Present::midway : Present::held;
    }
}

void Timeline::add(Moment moment, double length, States::Extras extras) {
    extras.lead = lead_to_present(length, *extras.game);
    const bool follows = present() != Present::elsewhere && states.holds(moment.index - 1);
    states.add(moment.index, std::move(extras), follows);
    present_ = moment.is_midway ? Present::midway : Present::held;
    index_ = moment.index;
    lead_.reset();
}

Lead Timeline::lead_to_present(double length, const SavedGame& game) const {
    const auto& inputs = game.inputs();
    if (present() == Present::elsewhere) {
        Lead lead;
        lead.length = length;
        return lead;
    }
    if (present() == Present::next) {
        Lead lead = *lead_;
        lead.length = length;
        for (Input* input : inputs) {
            lead.inputs.push_back({input, parts_of(*input).seen});
        }
        return lead;
    }

    // The state is saved anew, and may no longer keep each of its inputs alive.
    Lead lead = states.extras_at(index_).lead;
    const auto is_gone = [&](const Lead::Seen& seen) {
        return std::find(inputs.begin(), inputs.end(), seen.input) == inputs.end();
    };
    lead.inputs.erase(std::remove_if(lead.inputs.begin(), lead.inputs.end(), is_gone),
                      lead.inputs.end());
    return lead;
}

}  // namespace fixstep::detail
