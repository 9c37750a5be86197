#pragma once

// Includes the game's Box2D, and sets FIXSTEP_BOX2D_VERSION to 23, 24, 31 or 32. The main branch
// from before 3.2.0 counts as 32. For the odd way of stopping, see cxx17.hpp.

#include <fixstep/detail/base/cxx17.hpp>

// 2.3's header is Box2D/Box2D.h, and later ones are box2d/box2d.h. A game may see both. Then the
// one that it has included counts, or else the one that CMake has seen it link. On Windows and
// macOS the two names are one, so this looks for files that only one of them has.
// clang-format off
#if defined(BOX2D_H)
#elif defined(b2_toiBaugarte) && __has_include(<Box2D/Dynamics/b2World.h>)
#include <Box2D/Box2D.h>
#elif defined(b2_toiBaumgarte) || defined(B2_API) || !__has_include(<Box2D/Dynamics/b2World.h>)
#if __has_include(<box2d/box2d.h>)
#include <box2d/box2d.h>
#endif
#elif defined(FIXSTEP_LINKS_BOX2D_2_3) && !FIXSTEP_LINKS_BOX2D_2_3
#include <box2d/box2d.h>
#elif defined(FIXSTEP_LINKS_BOX2D_2_3) || !(__has_include(<box2d/b2_world.h>) || __has_include(<box2d/math_functions.h>))
#include <Box2D/Box2D.h>
#else
#include "fixstep sees both Box2D 2.3 and a later one. Include the header of the one that you link, before fixstep"
#endif

// Box2D's version numbers are unreliable, so its macros tell which one this is. 2.3 has the same
// header guards as 2.4, but it spells b2_toiBaumgarte without the m.
#if defined(b2_toiBaumgarte)
#define FIXSTEP_BOX2D_VERSION 24
#elif defined(b2_toiBaugarte) && defined(B2_MOTOR_JOINT_H) && __has_include(<Box2D/Dynamics/b2World.h>)
#define FIXSTEP_BOX2D_VERSION 23
#elif defined(B2_VERSION_MAJOR) || (defined(B2_NULL_ID) && __has_include(<box2d/constants.h>))
#define FIXSTEP_BOX2D_VERSION 32
#elif defined(B2_NULL_ID)
#include "fixstep needs Box2D 3.1 or 3.2, but found its main branch from before 15 June 2026. Upgrade it to 3.2"
#elif defined(B2_PI)
#define FIXSTEP_BOX2D_VERSION 31
#elif defined(B2_IS_NULL)
#include "fixstep needs Box2D 2.3, 2.4, 3.1 or 3.2, but found Box2D 3.0, whose move events go stale. Upgrade it"
#elif defined(B2_WORLD_H)
#include "fixstep needs Box2D 2.3, 2.4, 3.1 or 3.2, but found Box2D 2.2 or older, or an unreleased 2.4. Upgrade it, or step it with Accumulator"
#else
#include "fixstep needs Box2D 2.3, 2.4, 3.1 or 3.2, and found none. Add the include folder of Box2D to the include path"
#endif
// clang-format on
