#pragma once

#include <algorithm>
#include <vector>

#include <fixstep/detail/box2d3/api.hpp>
#include <fixstep/detail/box2d3/body_index.hpp>

namespace fixstep::detail::box2d3 {

/// Every body, in the order of their ids.
inline std::vector<b2BodyId> bodies_of(b2WorldId world) {
    std::vector<b2BodyId> bodies;
    const auto add = [&](b2BodyId body) { bodies.push_back(body); };
    BodyIndex().update(world, add, add);
    std::sort(bodies.begin(), bodies.end(),
              [](b2BodyId a, b2BodyId b) { return a.index1 < b.index1; });
    return bodies;
}

}  // namespace fixstep::detail::box2d3
