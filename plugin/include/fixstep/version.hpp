#pragma once

#include <fixstep/detail/base/cxx17.hpp>

// The one place where the version is stated. CMake reads it from here.
//
//     #if FIXSTEP_VERSION_MAJOR > 0 || FIXSTEP_VERSION_MINOR >= 5

#define FIXSTEP_VERSION_MAJOR 0
#define FIXSTEP_VERSION_MINOR 6
#define FIXSTEP_VERSION_PATCH 0
