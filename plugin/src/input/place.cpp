#include <fixstep/detail/input/place.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

#include <fixstep/pose.hpp>

namespace fixstep::detail {

Pixel nearest_pixel(Vec2 point) {
    const auto nearest = [](float value) {
        return static_cast<std::int32_t>(std::lround(std::clamp(value, -1e9F, 1e9F)));
    };
    return {nearest(point.x), nearest(point.y)};
}

bool same_point(Vec2 a, Vec2 b) {
    return a.x == b.x && a.y == b.y && std::signbit(a.x) == std::signbit(b.x) &&
           std::signbit(a.y) == std::signbit(b.y);
}

}  // namespace fixstep::detail
