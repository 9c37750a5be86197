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
#include "src/capture/capframex_json.cpp"
#include "src/capture/capture.cpp"
#include "src/capture/capture_layout.cpp"
#include "src/capture/capture_rows.cpp"
#include "src/capture/game_frames.cpp"
#include "src/capture/mangohud.cpp"
#include "src/config/config_file.cpp"
#include "src/config/setting_text.cpp"
#include "src/core/accumulator.cpp"
#include "src/core/clock.cpp"
#include "src/core/elapsed.cpp"
#include "src/core/frame_limiter.cpp"
#include "src/core/slicer.cpp"
#include "src/core/smoother.cpp"
#include "src/core/time_factor.cpp"
#include "src/core/timer.cpp"
#include "src/core/watchers.cpp"
#include "src/history/delta.cpp"
#include "src/history/image.cpp"
#include "src/history/states.cpp"
#include "src/input/event_queue.cpp"
#include "src/input/input.cpp"
#include "src/input/input_hooks.cpp"
#include "src/input/input_state.cpp"
#include "src/input/kept_input.cpp"
#include "src/input/live_input.cpp"
#include "src/input/place.cpp"
#include "src/input/pointer_path.cpp"
#include "src/inspector/check_settings.cpp"
#include "src/inspector/font.cpp"
#include "src/inspector/frame_graph.cpp"
#include "src/inspector/messages.cpp"
#include "src/inspector/outlines.cpp"
#include "src/inspector/pacer.cpp"
#include "src/inspector/panel.cpp"
#include "src/inspector/session.cpp"
#include "src/inspector/throttle.cpp"
#include "src/replay/change.cpp"
#include "src/replay/differences.cpp"
#include "src/replay/replay.cpp"
#include "src/replay/replay_file.cpp"
#include "src/replay/replay_player.cpp"
#include "src/replay/replay_recorder.cpp"
#include "src/replay/replay_writer.cpp"
#include "src/replay/replayed_input.cpp"
#include "src/replay/words.cpp"
#include "src/testing/check.cpp"
#include "src/testing/difference.cpp"
#include "src/testing/schedule.cpp"
#include "src/text/json_reader.cpp"
#include "src/text/line_reader.cpp"
#include "src/text/line_writer.cpp"
#include "src/text/numbers.cpp"
#include "src/text/paths.cpp"
#include "src/text/text.cpp"
#include "src/text/text_input.cpp"
#include "src/text/utf8.cpp"
// NOLINTEND(bugprone-suspicious-include)

#pragma pop_macro("max")
#pragma pop_macro("min")
