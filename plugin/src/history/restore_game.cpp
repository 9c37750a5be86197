#include <fixstep/history/detail/restore_game.hpp>

#include <fixstep/accumulator.hpp>
#include <fixstep/input/detail/kept_input.hpp>
#include <fixstep/keep/detail/kept_values.hpp>
#include <fixstep/stepping/detail/backstage.hpp>
#include <fixstep/stepping/detail/phase.hpp>
#include <fixstep/stepping/detail/progress.hpp>

namespace fixstep::detail {

void restore_game(const KeptValues& kept, const Progress& then, Accumulator& time) {
    kept.put_back();
    if (Backstage::phase_of(time) != Phase::between_frames) {
        return;
    }
    for (const auto& input : kept.inputs()) {
        if (const auto hz = input->take_replay_back(then, progress_of(&time))) {
            Backstage::follow_replay_back(time, *hz);
        }
    }
}

}  // namespace fixstep::detail
