#pragma once

#include <algorithm>

#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// A box around everything within `margin` of some points.
struct Bounds {
    Vec2 low;
    Vec2 high;

    void add(Vec2 point) {
        low = {(std::min)(low.x, point.x), (std::min)(low.y, point.y)};
        high = {(std::max)(high.x, point.x), (std::max)(high.y, point.y)};
    }

    [[nodiscard]] Bounds grown(float margin) const {
        return {{low.x - margin, low.y - margin}, {high.x + margin, high.y + margin}};
    }
};

}  // namespace fixstep::detail
