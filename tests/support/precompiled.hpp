#pragma once

// What nearly every test includes. It is compiled once.

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <list>
#include <map>
#include <optional>

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/random.hpp"
