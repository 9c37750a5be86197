#pragma once

// trace(), for whichever version of Box2D the game has.

#include <fixstep/box2d.hpp>
#include <fixstep/detail/box2d/version.hpp>

#if FIXSTEP_BOX2D_VERSION < 30
#include <fixstep/detail/inspector/box2d2/trace.hpp>
#else
#include <fixstep/detail/inspector/box2d3/trace.hpp>
#endif
