#pragma once

// Box2D's version numbers are unreliable, so its header guard tells which one this is.
#if __has_include(<box2d/box2d.h>)
#include <box2d/box2d.h>
#endif

#ifndef B2_WORLD_H
#error "fixstep::Stepper needs Box2D 2.4. Drive any other version with fixstep::Accumulator."
#endif

#include <box2d/b2_distance.h>
#include <box2d/b2_time_of_impact.h>
