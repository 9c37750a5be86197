// What <fixstep/box2d.hpp> and the SFML headers need, for a game with no CMake: add this one file
// to the project, and plugin/include to its include path. It needs only the standard library.
//
// For going back, replays, flags, tests or the inspector, add fixstep.cpp in its place.

#include <fixstep/detail/base/cxx17.hpp>

// A precompiled header or a unity build may have brought in these macros of <windows.h>.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

// NOLINTBEGIN(bugprone-suspicious-include)
#include "src/base/body_line.cpp"
#include "src/base/fail.cpp"
#include "src/base/is_finite.cpp"
#include "src/base/number_text.cpp"
#include "src/base/range.cpp"
#include "src/forces/held_force.cpp"
#include "src/forces/kick.cpp"
#include "src/helpers/accumulator.cpp"
#include "src/helpers/frame_limiter.cpp"
#include "src/helpers/slicer.cpp"
#include "src/helpers/time_factor.cpp"
#include "src/helpers/timer.cpp"
#include "src/input/devices.cpp"
#include "src/input/event_queue.cpp"
#include "src/input/input.cpp"
#include "src/input/input_parts.cpp"
#include "src/input/input_state.cpp"
#include "src/input/live_axes.cpp"
#include "src/input/live_input.cpp"
#include "src/input/move_filter.cpp"
#include "src/input/place.cpp"
#include "src/input/pointer_path.cpp"
#include "src/loop/clock.cpp"
#include "src/loop/elapsed.cpp"
#include "src/loop/loop.cpp"
#include "src/loop/noise_detector.cpp"
#include "src/loop/smoother.cpp"
#include "src/loop/time_controls.cpp"
#include "src/loop/timestep.cpp"
// NOLINTEND(bugprone-suspicious-include)

#pragma pop_macro("max")
#pragma pop_macro("min")
