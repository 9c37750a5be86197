#include <fixstep/detail/forces/held_force.hpp>

#include <optional>

#include <fixstep/detail/forces/kick.hpp>
#include <fixstep/detail/forces/push.hpp>

namespace fixstep::detail {

bool HeldForce::settle_kick(const Push& push) {
    const bool is_steady = goes_on(push, kick_, newest_, usual_);
    if (has_acted_ && is_steady) {
        usual_ = newest_;
    } else if (has_acted_) {
        owed_ = {};
    }
    return is_steady;
}

bool HeldForce::look_for_kick(const std::optional<MassData>& mass_data) {
    const auto in_place_of = [&](Kick part, const Push& other) {
        return part == Kick::force ? other : Push{held_.force, other.torque};
    };
    kick_ = kick_in(newest_, usual_, mass_data);
    if (is_in_doubt()) {
        later_ = in_place_of(kick_, usual_);
        return kick_ == Kick::force;
    }
    // One that came in a frame with no substep is known to be over.
    const Kick over = kick_ == Kick::none ? kick_in(held_, usual_, mass_data) : Kick::none;
    later_ = over == Kick::none ? held_ : in_place_of(over, newest_);
    return over == Kick::force;
}

}  // namespace fixstep::detail
