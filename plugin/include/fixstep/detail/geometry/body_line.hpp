#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <locale>
#include <sstream>
#include <string>

#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// One line of a snapshot. `type` is a b2BodyType, which has the same values in every Box2D.
template <class Position, class Angle>
std::string body_line(int number, int type, Position position, Angle angle, Vec2 velocity,
                      float spin, bool awake) {
    std::ostringstream line;
    line.imbue(std::locale::classic());
    line.precision(4);
    constexpr std::array<const char*, 3> types{"static", "kinematic", "dynamic"};
    line << "body " << number << ", " << types.at(static_cast<std::size_t>(type)) << ", at ("
         << position.x << ", " << position.y << "): ";
    line.precision(std::numeric_limits<decltype(position.x)>::max_digits10);
    line << "position " << position.x << ' ' << position.y << "; angle ";
    line.precision(std::numeric_limits<Angle>::max_digits10);
    line << angle;
    line.precision(std::numeric_limits<float>::max_digits10);
    line << "; velocity " << velocity.x << ' ' << velocity.y << "; spin " << spin << "; sleep "
         << (awake ? "no" : "yes") << '\n';
    return line.str();
}

}  // namespace fixstep::detail
