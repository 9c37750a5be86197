// What <fixstep/box2d.hpp> and the SFML headers need, for a game with no CMake: add this one file
// to the project, and plugin/include to its include path. It needs only the standard library.
//
// For going back, replays, flags, tests or the inspector, add fixstep.cpp in its place.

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
#include "src/core/accumulator.cpp"
#include "src/core/frame_limiter.cpp"
#include "src/core/slicer.cpp"
#include "src/core/time_factor.cpp"
#include "src/core/timer.cpp"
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
#include "src/stepping/clock.cpp"
#include "src/stepping/elapsed.cpp"
#include "src/stepping/held_force.cpp"
#include "src/stepping/kick.cpp"
#include "src/stepping/loop.cpp"
#include "src/stepping/noise_detector.cpp"
#include "src/stepping/smoother.cpp"
#include "src/stepping/time_controls.cpp"
#include "src/stepping/timestep.cpp"
// NOLINTEND(bugprone-suspicious-include)

#pragma pop_macro("max")
#pragma pop_macro("min")
