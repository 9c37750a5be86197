// All of fixstep's sources, for a game with no CMake: add this one file to the project, in place of
// fixstep_core.cpp. It needs only the standard library.

#include "fixstep_core.cpp"  // NOLINT(bugprone-suspicious-include)

// A precompiled header or a unity build may have brought in these macros of <windows.h>.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

// NOLINTBEGIN(bugprone-suspicious-include)
#include "src/capture/capframex_json.cpp"
#include "src/capture/capture.cpp"
#include "src/capture/capture_layout.cpp"
#include "src/capture/capture_rows.cpp"
#include "src/capture/game_frames.cpp"
#include "src/capture/mangohud.cpp"
#include "src/config/config_file.cpp"
#include "src/config/setting_text.cpp"
#include "src/history/delta.cpp"
#include "src/history/destructors/drop.cpp"
#include "src/history/destructors/dropped_objects.cpp"
#include "src/history/destructors/kept_object.cpp"
#include "src/history/destructors/kept_objects.cpp"
#include "src/history/destructors/late_destructors.cpp"
#include "src/history/destructors/living_objects.cpp"
#include "src/history/destructors/old_worlds.cpp"
#include "src/history/destructors/pointees.cpp"
#include "src/history/destructors/source.cpp"
#include "src/history/destructors/try_copy.cpp"
#include "src/history/destructors/world_check.cpp"
#include "src/history/image.cpp"
#include "src/history/rerun.cpp"
#include "src/history/rewind.cpp"
#include "src/history/saved_game.cpp"
#include "src/history/states.cpp"
#include "src/history/substep_inputs.cpp"
#include "src/history/timeline.cpp"
#include "src/inspector/check_settings.cpp"
#include "src/inspector/font.cpp"
#include "src/inspector/frame_graph.cpp"
#include "src/inspector/level_note.cpp"
#include "src/inspector/messages.cpp"
#include "src/inspector/outlines.cpp"
#include "src/inspector/pacer.cpp"
#include "src/inspector/panel.cpp"
#include "src/inspector/replay_folder.cpp"
#include "src/inspector/replays.cpp"
#include "src/inspector/session.cpp"
#include "src/inspector/steering.cpp"
#include "src/inspector/throttle.cpp"
#include "src/keep/class_of.cpp"
#include "src/keep/extents.cpp"
#include "src/keep/keep.cpp"
#include "src/keep/keep_walk.cpp"
#include "src/keep/kept_values.cpp"
#include "src/replay/change.cpp"
#include "src/replay/destination.cpp"
#include "src/replay/differences.cpp"
#include "src/replay/replay.cpp"
#include "src/replay/replay_file.cpp"
#include "src/replay/replay_player.cpp"
#include "src/replay/replay_recorder.cpp"
#include "src/replay/replay_writer.cpp"
#include "src/replay/replayed_input.cpp"
#include "src/replay/transcript.cpp"
#include "src/replay/tries.cpp"
#include "src/replay/words.cpp"
#include "src/testing/check.cpp"
#include "src/testing/difference.cpp"
#include "src/testing/schedule.cpp"
#include "src/text/claim.cpp"
#include "src/text/line_reader.cpp"
#include "src/text/numbers.cpp"
#include "src/text/open_file.cpp"
#include "src/text/paths.cpp"
#include "src/text/safe_text.cpp"
#include "src/text/text.cpp"
// NOLINTEND(bugprone-suspicious-include)

#pragma pop_macro("max")
#pragma pop_macro("min")
