#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/replay.hpp>
#include <fixstep/testing/capture.hpp>

#include "method.hpp"

namespace spikes {

/// Long enough to break every scene: the floor takes 390 ms.
inline constexpr std::chrono::milliseconds default_hitch{500};

/// A file to write.
struct OutputFile {
    std::filesystem::path path;
    std::string name;  ///< As the user typed it, for messages.
};

struct Options {
    MethodSettings methods;
    std::vector<Mode> modes{Mode::variable, Mode::fixed};
    SceneKind scene = plank_scene();
    Blend blend = Blend::interpolated;

    std::optional<double> fps;
    bool vsync = false;
    std::optional<std::chrono::nanoseconds> hitch;
    std::optional<std::string> capture;
    std::optional<std::string> process;

    std::optional<std::chrono::nanoseconds> length;
    bool headless = false;
    std::optional<int> trials;
    std::uint64_t seed = 1;

    bool json = false;
    std::optional<OutputFile> screenshot;
    std::optional<OutputFile> record;

    std::optional<std::string> save_replay;
    std::shared_ptr<fixstep::Replay> replay;  ///< Its scene and settings are in the fields above.
    std::optional<std::size_t> branch;
    std::vector<std::string> about_replay;  ///< Lines for the user.

    /// Set by --help and --version: print it and do nothing else.
    std::optional<std::string> reply;

    /// A part that matches is no match of the whole.
    [[nodiscard]] bool replay_matched() const { return replay->finished() && replay->matched(); }

    /// A capture brings its own hitches, so it gets none by default.
    [[nodiscard]] std::chrono::nanoseconds hitch_length() const {
        return hitch.value_or(capture ? std::chrono::milliseconds(0) : default_hitch);
    }
};

/// What --capture holds, once it is read.
using MaybeCapture = std::optional<fixstep::testing::Capture>;

/// Throws, with a one-line message, for a bad flag, value or config file.
Options parse_options(int argc, const char* const* argv);

}  // namespace spikes
