#pragma once

// Includes Box2D 2.3 or 2.4, and hides how they differ.

#include <fixstep/detail/box2d/version.hpp>

#if FIXSTEP_BOX2D_VERSION > 30
#error "This header is for Box2D 2. Include <fixstep/box2d.hpp>, which serves Box2D 3 too."
#endif

#include <string>

#include <fixstep/detail/base/fail.hpp>

#if FIXSTEP_BOX2D_VERSION == 24
#include <box2d/b2_distance.h>
#include <box2d/b2_time_of_impact.h>
#endif

namespace fixstep::detail {

#if FIXSTEP_BOX2D_VERSION == 23

inline bool is_enabled(const b2Body& body) {
    return body.IsActive();
}

/// In 2.3, chains and edges are solid from both sides.
inline bool has_one_side(const b2Fixture& /*fixture*/) {
    return false;
}

#else

inline bool is_enabled(const b2Body& body) {
    return body.IsEnabled();
}

inline bool has_one_side(const b2Fixture& fixture) {
    return fixture.GetType() == b2Shape::e_chain ||
           (fixture.GetType() == b2Shape::e_edge &&
            static_cast<const b2EdgeShape*>(fixture.GetShape())->m_oneSided);
}

#endif

/// The headers of one version link with the library of the other, and the game then hangs. That can
/// happen before there is a stepper, so this is checked as the program starts.
inline const bool is_linked_to_its_box2d = [] {
    constexpr int compiled = FIXSTEP_BOX2D_VERSION - 20;
    if (b2_version.minor != compiled) {
        fail_misuse("fixstep: this program was compiled with the headers of Box2D 2." +
                    std::to_string(compiled) + ", but is linked with Box2D 2." +
                    std::to_string(b2_version.minor) +
                    "; include and link the same one (2.3 is <Box2D/Box2D.h> and -lBox2D)");
    }
    return true;
}();

}  // namespace fixstep::detail
