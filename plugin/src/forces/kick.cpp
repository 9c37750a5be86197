#include <fixstep/detail/forces/kick.hpp>

#include <cmath>
#include <optional>

#include <fixstep/detail/forces/push.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {
namespace {

// Metres a second, each second. With no such floor, a hovering body sagged by 4 cm as it began, and
// a tap of thrust lost most of its effect. The margin keeps exactly 60 below it.
constexpr float least_kick = 60.01F;

float size_of(Vec2 v) {
    return std::hypot(v.x, v.y);
}

}  // namespace

Kick kick_in(const Push& push, const Push& usual, const std::optional<MassData>& mass_data) {
    const Push leap = push - usual;
    const MassData body = mass_data.value_or(MassData{0, 1});
    const float least = least_kick * body.metre;
    if (size_of(push.force) > 2 * size_of(usual.force) && size_of(leap.force) > least * body.mass) {
        return Kick::force;
    }
    // The same acceleration, at the distance where the body's mass is on average.
    const bool is_twisted = body.inertia > 0 &&
                            std::abs(push.torque) > 2 * std::abs(usual.torque) &&
                            std::abs(leap.torque) > least * std::sqrt(body.mass * body.inertia);
    return is_twisted ? Kick::torque : Kick::none;
}

bool goes_on(const Push& push, Kick part, const Push& kick, const Push& usual) {
    const Push from_kick = push - kick;
    const Push from_usual = push - usual;
    if (part == Kick::torque) {
        return std::abs(from_kick.torque) < std::abs(from_usual.torque);
    }
    return part == Kick::force && size_of(from_kick.force) < size_of(from_usual.force);
}

}  // namespace fixstep::detail
