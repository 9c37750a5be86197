#pragma once

#include <fixstep/detail/cxx17.hpp>

#if __has_include(<box2d/box2d.h>)
#include <box2d/box2d.h>
#endif

// Box2D's version numbers are unreliable, so its macros tell which one this is. 2.3 has the same
// header guards as 2.4, and Windows finds its Box2D/Box2D.h under the name above, but it spells
// b2_toiBaumgarte without the m. For the odd way of stopping, see cxx17.hpp.
// clang-format off
#if defined(b2_toiBaumgarte) && __has_include(<box2d/b2_world.h>)
#include <box2d/b2_distance.h>
#include <box2d/b2_time_of_impact.h>
#elif defined(B2_WORLD_H) || __has_include(<Box2D/Box2D.h>)
#include "fixstep needs Box2D 2.4, but found Box2D 2.3 or older. Upgrade it, or step it with Accumulator"
#else
#include "fixstep needs Box2D 2.4, and found none. Add the include folder of Box2D to the include path"
#endif
// clang-format on
