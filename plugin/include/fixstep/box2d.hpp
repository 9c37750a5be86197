#pragma once

// Everything that a Box2D game needs, for whichever version of Box2D it has.

#include <fixstep/detail/box2d/version.hpp>

#if FIXSTEP_BOX2D_VERSION < 30
#include <fixstep/box2d/checksum.hpp>
#include <fixstep/box2d/pose_of.hpp>
#else
#include <fixstep/box2d3/checksum.hpp>
#include <fixstep/box2d3/pose_of.hpp>
#endif

#include <fixstep/accumulator.hpp>
#include <fixstep/box2d/stepper.hpp>
#include <fixstep/input.hpp>
#include <fixstep/interpolated.hpp>
#include <fixstep/timer.hpp>
