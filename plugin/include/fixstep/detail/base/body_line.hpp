#pragma once

#include <limits>
#include <string>

#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// A float or a double, with as many digits as tell it from its neighbours.
struct ExactNumber {
    template <class Number>
    ExactNumber(Number number) : value(number), digits(std::numeric_limits<Number>::max_digits10) {}

    double value;
    int digits;
};

/// One line of a snapshot. `type` is a b2BodyType, which has the same values in every Box2D.
std::string body_line(int number, int type, ExactNumber x, ExactNumber y, ExactNumber angle,
                      Vec2 velocity, float spin, bool awake);

}  // namespace fixstep::detail
