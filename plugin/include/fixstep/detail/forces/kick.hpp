#pragma once

// A kick is a force that comes so suddenly, and so strongly, that it is probably meant for one
// frame only: a jump, or a shot.

#include <optional>

#include <fixstep/detail/forces/push.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// What a push has to move.
struct MassData {
    float mass = 0;
    float inertia = 0;  ///< About the centre of mass. 0 if it can't turn.
    float metre = 1;    ///< In the world's own units.
};

/// Which part of a push makes it a kick. A force takes its torque with it.
enum class Kick : unsigned char { none, force, torque };

/// Whether its force or its torque is more than twice as strong. Only then can it be a kick.
inline bool more_than_doubles(const Push& push, const Push& usual) {
    const auto square = [](Vec2 v) { return v.x * v.x + v.y * v.y; };
    return square(push.force) > 4 * square(usual.force) ||
           push.torque * push.torque > 4 * usual.torque * usual.torque;
}

/// With no `mass_data`, a push needn't be strong.
Kick kick_in(const Push& push, const Push& usual, const std::optional<MassData>& mass_data);

/// Whether `push` is still nearer to `kick` than to what was `usual`, in the part that counts.
bool goes_on(const Push& push, Kick part, const Push& kick, const Push& usual);

}  // namespace fixstep::detail
