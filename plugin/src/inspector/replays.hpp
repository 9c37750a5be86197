#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/input.hpp>
#include <fixstep/inspector/settings.hpp>
#include <fixstep/replay.hpp>

#include "../replay/destination.hpp"

namespace fixstep::detail {

/// The replay that an inspector plays, and those that it saves: one for each try at a level.
class Replays {
public:
    /// Reads the replay, if there is one. Throws for a bad file or folder.
    explicit Replays(const InspectorSettings& settings);

    [[nodiscard]] bool are_used() const { return replay_ || !save_path_.empty(); }

    /// Starts to save, and starts the replay if this is its level. `input` may be null if none are
    /// used.
    void begin_level(const std::string& level, Input* input, const Replay::Checksum& checksum);
    void end_level();

    /// Returns whether the substep called Input::next.
    bool end_substep();

    /// Null unless the replay plays in this level.
    [[nodiscard]] const Replay* playing() const { return is_playing_ ? &*replay_ : nullptr; }

    /// Whether there is a replay, and it is of another level.
    [[nodiscard]] bool is_waiting() const { return !waiting_message_.empty(); }

    /// The verdict so far, or why the replay waits. Empty with no replay.
    [[nodiscard]] std::string message() const;

    [[nodiscard]] std::uint32_t seed() const { return seed_; }
    [[nodiscard]] const std::string& level() const { return level_; }

private:
    class Try;

    void begin_playing(const std::string& level, Input& input, const Replay::Checksum& checksum);
    void begin_saving(const std::string& level, Input& input, const Replay::Checksum& checksum);

    /// Tries again to write those that wait, and says once if it can't.
    void look_after_files();

    std::optional<Replay> replay_;
    std::string level_;  // the replay's
    bool is_playing_ = false;
    std::string waiting_message_;
    std::uint32_t seed_;
    bool is_seed_used_ = false;  // a substep of this level has run
    std::string save_path_;
    std::optional<Destination> file_;                         // unless that is a folder
    std::vector<std::shared_ptr<ReplayRecorder>> recorders_;  // ended ones stay until written
    std::optional<std::string> told_trouble_;
    std::shared_ptr<Try> try_;
};

}  // namespace fixstep::detail
