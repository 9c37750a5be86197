#pragma once

// Everything that a Box2D game needs.

#include <fixstep/box2d/checksum.hpp>
#include <fixstep/box2d/stepper.hpp>
#include <fixstep/interpolated.hpp>
#include <fixstep/latch.hpp>
