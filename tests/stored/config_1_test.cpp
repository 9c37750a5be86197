// A config file of format 1. It must read as it is with every later release.

#include <fixstep/detail/config/config_file.hpp>

#include "support/catch.hpp"

TEST_CASE("format 1: a config file") {
    const fixstep::Settings settings =
        fixstep::detail::read_config(FIXSTEP_SOURCE_DIR "/tests/stored/0.1.0.ini", {});
    CHECK(settings.substep_hz == 120);
    CHECK(settings.max_substeps == 5);
    CHECK(settings.velocity_iterations == 6);
    CHECK(settings.position_iterations == 2);
    CHECK(settings.max_backlog == 250'500us);
    CHECK(settings.time_budget == 12'500us);
    CHECK(settings.smoothing);
}
