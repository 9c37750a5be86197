#pragma once

// The tests in contract/ run on Box2D 2.4 and on Box2D 3. They are written in 2.4's words, and each
// of these headers says what those mean on the real library: World, Body, Shape and a few helpers.

#include <fixstep/box2d.hpp>

#if FIXSTEP_BOX2D_VERSION < 30
#include "engine_2.hpp"
#else
#include "engine_3.hpp"
#endif
