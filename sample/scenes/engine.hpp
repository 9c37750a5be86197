#pragma once

// What the scenes need of Box2D. Each of these two files has the same World, Body and functions.

#include <fixstep/box2d.hpp>

#if FIXSTEP_BOX2D_VERSION < 30
#include "scenes/engine_2.hpp"
#else
#include "scenes/engine_3.hpp"
#endif
