#include <fixstep/history/detail/timeline.hpp>

#include <memory>
#include <utility>

#include <fixstep/history/detail/states.hpp>
#include <fixstep/keep/detail/kept_values.hpp>
#include <fixstep/stepping/detail/moment.hpp>
#include <fixstep/stepping/detail/outside_forces.hpp>
#include <fixstep/stepping/detail/progress.hpp>

namespace fixstep::detail {

Timeline::Present Timeline::place_of(Moment moment, const Progress& progress) const {
    const bool has_run_one = begun_ && progress.finished == begun_->finished + 1 &&
                             progress.resets == begun_->resets &&
                             progress.restores() == begun_->restores();
    if (has_run_one) {
        return Present::next;
    }
    if (!states.holds(moment.index) || states.extras_at(moment.index).id != moment.id) {
        return Present::elsewhere;
    }
    return moment.is_midway ? Present::midway : Present::held;
}

void Timeline::begin_substep(const Progress& progress, OutsideForces forces) {
    begun_ = progress;
    forces_ = std::move(forces);
}

void Timeline::add(Moment moment, const Progress& progress,
                   std::shared_ptr<const KeptValues> kept) {
    const Present present = place_of(moment, progress);
    States::Lead lead{1 / progress.substep_hz, {}, nullptr};
    if (present == Present::next) {
        lead.forces = forces_;
        lead.inputs = kept && !kept->inputs().empty() ? kept : nullptr;
    } else if (present != Present::elsewhere) {
        lead = states.extras_at(moment.index).lead;
    }
    const bool follows = present != Present::elsewhere && states.holds(moment.index - 1);
    states.add(moment.index, {moment.id, std::move(kept), std::move(lead)}, follows);
    begun_.reset();
}

}  // namespace fixstep::detail
