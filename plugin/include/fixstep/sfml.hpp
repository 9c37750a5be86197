#pragma once

// Everything for a game on SFML 2.3 to 3.

#include <fixstep/sfml/feed.hpp>
#include <fixstep/sfml/projection.hpp>
#include <fixstep/sfml/sync.hpp>
