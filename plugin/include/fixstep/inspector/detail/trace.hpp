#pragma once

// trace(), for whichever version of Box2D the game has.

#include <fixstep/box2d.hpp>
#include <fixstep/box2d/detail/version.hpp>

#if FIXSTEP_BOX2D_VERSION < 30
#include <fixstep/inspector/detail/box2d/trace.hpp>
#else
#include <fixstep/inspector/detail/box2d3/trace.hpp>
#endif
