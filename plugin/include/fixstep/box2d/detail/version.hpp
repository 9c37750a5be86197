#pragma once

// Includes the game's Box2D, and sets FIXSTEP_BOX2D_VERSION to 24, 31 or 32. The main branch
// from before 3.2.0 counts as 32.

#include <fixstep/detail/cxx17.hpp>

#if __has_include(<box2d/box2d.h>)
#include <box2d/box2d.h>
#endif

// Box2D's version numbers are unreliable, so its macros tell which one this is. 2.3 has the same
// header guards as 2.4, and Windows finds its Box2D/Box2D.h under the name above, but it spells
// b2_toiBaumgarte without the m. For the odd way of stopping, see cxx17.hpp.
// clang-format off
#if defined(b2_toiBaumgarte) && __has_include(<box2d/b2_world.h>)
#define FIXSTEP_BOX2D_VERSION 24
#elif defined(B2_VERSION_MAJOR) || (defined(B2_NULL_ID) && __has_include(<box2d/constants.h>))
#define FIXSTEP_BOX2D_VERSION 32
#elif defined(B2_NULL_ID)
#include "fixstep needs Box2D 3.1 or 3.2, but found its main branch from before 15 June 2026. Upgrade it to 3.2"
#elif defined(B2_PI)
#define FIXSTEP_BOX2D_VERSION 31
#elif defined(B2_IS_NULL)
#include "fixstep needs Box2D 3.1 or later, or 2.4, but found Box2D 3.0, whose move events go stale. Upgrade it"
#elif defined(B2_WORLD_H) || __has_include(<Box2D/Box2D.h>)
#include "fixstep needs Box2D 2.4, 3.1 or 3.2, but found Box2D 2.3 or older. Upgrade it, or step it with Accumulator"
#else
#include "fixstep needs Box2D 2.4, 3.1 or 3.2, and found none. Add the include folder of Box2D to the include path"
#endif
// clang-format on
