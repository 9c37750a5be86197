#pragma once

#include <algorithm>
#include <vector>

#include <fixstep/box2d3/detail/api.hpp>

namespace fixstep::detail::box2d3 {

/// Every body that a query finds or that the last step moved, in the order of their ids.
inline std::vector<b2BodyId> bodies_of(b2WorldId world) {
    std::vector<b2BodyId> bodies;
    for_each_shapes_body(world, [&](b2BodyId body) { bodies.push_back(body); });
    const b2BodyEvents events = b2World_GetBodyEvents(world);
    for (int i = 0; i < events.moveCount; ++i) {
        if (b2Body_IsValid(events.moveEvents[i].bodyId)) {
            bodies.push_back(events.moveEvents[i].bodyId);
        }
    }
    std::sort(bodies.begin(), bodies.end(),
              [](b2BodyId a, b2BodyId b) { return a.index1 < b.index1; });
    bodies.erase(std::unique(bodies.begin(), bodies.end(), same_id<b2BodyId>), bodies.end());
    return bodies;
}

}  // namespace fixstep::detail::box2d3
