#pragma once

// Everything for a game's own tests.

#include <fixstep/testing/capture.hpp>
#include <fixstep/testing/check.hpp>
#include <fixstep/testing/difference.hpp>
#include <fixstep/testing/schedule.hpp>
