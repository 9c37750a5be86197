#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include <fixstep/settings.hpp>

namespace fixstep {

/// What an sfml::Inspector does. Each field has a flag of the same name. As they are, it does
/// nothing.
struct InspectorSettings {
    /// Is given the settings of each stepper that is attached, to change them.
    std::function<void(Settings&)> change_settings;

    /// Frames a second, from 0.1 to 10,000, or 0 for uncapped. The window's own limit is then off.
    std::optional<double> fps;
    std::string capture;  ///< A file whose frame times are repeated, in place of `fps`.

    /// One stall of up to a minute, `hitch_at` after attach(), or else after the first frame. By
    /// default it comes when someone has begun to play.
    std::chrono::nanoseconds hitch{0};
    std::chrono::nanoseconds hitch_at = std::chrono::seconds(3);

    double time_scale = 1;  ///< From 0.001 to 1,000. It multiplies the game's own.
    bool overlay = false;   ///< `replay` and `pause_at` switch it on too, since it has the keys.

    std::string save_replay;  ///< A folder, which gets a file for each try, or one file.
    std::string replay;
    std::optional<std::size_t> branch;      ///< Of `replay`, from 1. By default the last one plays.
    std::optional<std::uint64_t> pause_at;  ///< A substep, counted from 0 at attach().
};

}  // namespace fixstep
