// For a Catch2 2 that comes with no compiled main.
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
