#pragma once

#include <fixstep/box2d/detail/version.hpp>

#if FIXSTEP_BOX2D_VERSION != 24
#error "This header is for Box2D 2.4. Include <fixstep/box2d.hpp>, which serves Box2D 3 too."
#endif

#include <box2d/b2_distance.h>
#include <box2d/b2_time_of_impact.h>
