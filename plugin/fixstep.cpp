// All of fixstep's sources, for a game with no CMake: add this one file to the project, and
// plugin/include to its include path. It needs only the standard library.

#include <fixstep/detail/cxx17.hpp>

// A precompiled header or a unity build may have brought in these macros of <windows.h>.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

// NOLINTBEGIN(bugprone-suspicious-include)
#include "src/base/fail.cpp"
#include "src/base/is_finite.cpp"
#include "src/base/number_text.cpp"
#include "src/base/range.cpp"
#include "src/capture/capture.cpp"
#include "src/config/config_file.cpp"
#include "src/config/setting_text.cpp"
#include "src/core/accumulator.cpp"
#include "src/core/clock.cpp"
#include "src/core/elapsed.cpp"
#include "src/core/frame_limiter.cpp"
#include "src/core/smoother.cpp"
#include "src/core/timer.cpp"
#include "src/history/image.cpp"
#include "src/input/input.cpp"
#include "src/input/input_hooks.cpp"
#include "src/inspector/session.cpp"
#include "src/replay/replay.cpp"
#include "src/replay/replay_writer.cpp"
#include "src/testing/check.cpp"
#include "src/testing/difference.cpp"
#include "src/testing/schedule.cpp"
#include "src/text/numbers.cpp"
#include "src/text/paths.cpp"
// NOLINTEND(bugprone-suspicious-include)

#pragma pop_macro("max")
#pragma pop_macro("min")
