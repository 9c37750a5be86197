// The one source file in the same unit as a game's code and <windows.h>, as in a unity build.

#include <chrono>

// clang-format off
#include "../../plugin/fixstep.cpp"  // NOLINT(bugprone-suspicious-include)
// clang-format on

#if defined(_WINDOWS_) || defined(near) || defined(ERROR)
#error "fixstep let <windows.h> into the game"
#endif

#ifdef _WIN32
#include <windows.h>  // which must agree with fixstep's own declarations
#endif

#include <fixstep/version.hpp>

#if FIXSTEP_VERSION_MAJOR == 0 && FIXSTEP_VERSION_MINOR < 3 || FIXSTEP_VERSION_PATCH < 0
#error "the version must be known with no CMake"
#endif

/// It mustn't, however slow the machine is.
bool a_sleep_ends_early() {
    const fixstep::Clock clock;
    for (int milliseconds = -1; milliseconds < 20; ++milliseconds) {
        const auto deadline = clock.now() + std::chrono::milliseconds(milliseconds);
        clock.sleep_until(deadline);
        if (clock.now() < deadline) {
            return true;
        }
    }
    return false;
}
