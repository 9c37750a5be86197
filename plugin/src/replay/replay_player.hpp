#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include <fixstep/detail/hash.hpp>
#include <fixstep/input/detail/input_hooks.hpp>
#include <fixstep/input/detail/input_state.hpp>
#include <fixstep/replay.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/stepping/detail/loop.hpp>

#include "replay_file.hpp"
#include "replayed_input.hpp"

namespace fixstep::detail {

/// Goes through a file, one substep at a time.
class ReplayPlayer final : public InputHook {
public:
    /// All that changes as it plays.
    struct Position : Bookmark {
        std::uint64_t played = 0;

        // The substeps at whose start the world was last known to match, and first known not to.
        std::optional<std::uint64_t> last_good;
        std::optional<std::uint64_t> first_bad;
        bool differs_by_restore = false;

        Hash hash;
        bool went_back = false;  // since the last substep
        ReplayedInput input;
        std::size_t change = 0;  // these three are places in the file's lists
        std::size_t check = 0;
        std::size_t settings = 0;
    };

    ReplayPlayer(std::shared_ptr<const ReplayFile> saved, Checksum checksum)
        : file(std::move(saved)), checksum_(std::move(checksum)) {}

    /// Gives the substep the saved rate, whatever the game has set.
    void prepare_substep(Loop& loop) override;
    void on_input(InputState& state, Settings& settings, bool is_rerun) override;
    void follow_restore(Loop& /*loop*/) override { at_.went_back = true; }
    [[nodiscard]] std::shared_ptr<const Bookmark> bookmark() override;
    void go_to(const std::shared_ptr<const Bookmark>& bookmark, const Loop& loop) override;

    [[nodiscard]] const Position& at() const { return at_; }

    std::shared_ptr<const ReplayFile> file;

private:
    /// A game that goes back for a reason outside its input doesn't do so again.
    void compare_restores();
    void compare(std::uint64_t checksum);
    void next_input();

    /// Format 1 holds a wheel's turn as the value of an axis. Its sum must stay as it is.
    void turn_wheels_into_events();
    const Settings& settings_at(std::uint64_t substep);

    Checksum checksum_;
    Position at_;
};

}  // namespace fixstep::detail
