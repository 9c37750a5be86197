#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fixstep/detail/loop/take_physics.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/input.hpp>
#include <fixstep/settings.hpp>

namespace fixstep {

namespace detail {
class ReplayPlayer;
class ReplayRecorder;
using Checksum = std::function<std::uint64_t()>;
}  // namespace detail

/// While it lives, it saves the input of each substep to a file. Make it as a level starts. If
/// the Input is kept, the game may go back in time. Each try then stays in the file, as a branch.
///
///     const auto checksum = [&] { return fixstep::checksum(world); };
///     fixstep::ReplayWriter writer("last.replay", input, "level 3", checksum);
class ReplayWriter {
public:
    /// A number for the game's state, such as fixstep::checksum(world). It is called in every
    /// substep.
    using Checksum = detail::Checksum;

    /// `note` is any text of the game's, such as a seed or a level's name, up to 64 KiB. A checksum
    /// is saved each `check_every` of game time, and at least each second; 0 saves one for every
    /// substep. A replay that is at `path` moves aside, as from last.replay to last.1.replay.
    /// Throws std::runtime_error if another kind of file is there, or if it can't write.
    ReplayWriter(const std::string& path, Input& input, const std::string& note = {},
                 Checksum checksum = {}, Elapsed check_every = std::chrono::seconds(1));

    ReplayWriter(const ReplayWriter&) = delete;
    ReplayWriter& operator=(const ReplayWriter&) = delete;
    ReplayWriter(ReplayWriter&&) = default;
    ReplayWriter& operator=(ReplayWriter&&) = default;
    ~ReplayWriter() = default;

    /// Ends the file, as the destructor would. Once the writer is made, nothing interrupts the
    /// game, so this is the way to hear of trouble. It throws std::runtime_error if anything wasn't
    /// written, as on a full disk. Then a later call, or the destructor, tries again.
    void finish();

private:
    /// Why the file doesn't hold all of the game so far, if it doesn't.
    friend std::optional<std::string> trouble_of(const ReplayWriter& writer) {
        return writer.trouble();
    }

    [[nodiscard]] std::optional<std::string> trouble() const;
    void require_no_trouble() const;

    std::shared_ptr<detail::ReplayRecorder> recorder_;
};

/// A saved game's input. While it lives, the Input that it plays into ignores the player.
///
///     const auto checksum = [&] { return fixstep::checksum(world); };
///     fixstep::Replay replay("last.replay", input, physics, checksum);
///     // ... run the game until replay.finished(), and print replay.message()
class Replay {
public:
    using Checksum = ReplayWriter::Checksum;

    /// Reads the file. Throws std::runtime_error that gives the file, the line and the cause.
    explicit Replay(const std::string& path);

    /// The same for an open binary stream, called `name` in messages.
    Replay(std::istream& file, const std::string& name);

    /// Reads the file and plays it. The Stepper or Accumulator gets the saved rate and iterations.
    template <class Timed>
    Replay(const std::string& path, Input& input, Timed& timed, Checksum checksum = {})
        : Replay(path) {
        Settings changed = timed.settings();
        detail::take_physics(changed, settings());
        timed.set_settings(changed);
        play(input, std::move(checksum));
    }

    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;
    Replay(Replay&&) = default;
    Replay& operator=(Replay&&) = default;
    ~Replay() = default;

    /// How many tries the file holds. It is 1 if the game never went back.
    [[nodiscard]] std::size_t branches() const;

    /// Call it before play(). Branches count from 1, in the order that they ended. With no choice
    /// the last one plays, which is the game's real end. Throws std::invalid_argument for a number
    /// that the file doesn't have.
    void choose_branch(std::size_t number);

    /// Plays it from its start, for a game that was set up from note() and settings().
    void play(Input& input, Checksum checksum = {});

    [[nodiscard]] const std::string& note() const;

    /// As they were in the first substep.
    [[nodiscard]] Settings settings() const;

    /// How many the branch holds.
    [[nodiscard]] std::uint64_t substeps() const;

    /// How many of them have been played.
    [[nodiscard]] std::uint64_t position() const;

    /// What was left out of the file, a line each. Show them to the user.
    [[nodiscard]] const std::vector<std::string>& warnings() const;

    /// Whether the last substep has had its input. The buttons then stay as they are.
    [[nodiscard]] bool finished() const { return position() == substeps(); }

    /// Whether checksums have been compared, and all were the same. Until finished(), that says
    /// nothing of the rest of the file.
    [[nodiscard]] bool matched() const;

    /// The earliest substep in which the world may have gone another way, if it has.
    [[nodiscard]] std::optional<std::uint64_t> differs_from() const;

    /// The verdict so far, in words.
    [[nodiscard]] std::string message() const;

private:
    std::shared_ptr<detail::ReplayPlayer> player_;
};

}  // namespace fixstep
