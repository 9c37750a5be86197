#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include <fixstep/detail/base/hash.hpp>
#include <fixstep/detail/input/input_hooks.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/replay.hpp>
#include <fixstep/settings.hpp>

#include "branch.hpp"
#include "replayed_input.hpp"

namespace fixstep::detail {

/// Goes through a branch, one substep at a time.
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
    };

    ReplayPlayer(Branch branch, Checksum checksum)
        : branch_(std::move(branch)), checksum_(std::move(checksum)) {}

    /// From its start.
    void change_to(Branch branch);

    /// Gives the substep the saved rate, whatever the game has set.
    void prepare_substep(Loop& loop) override;
    void on_input(InputState& state, Settings& settings, bool is_rerun) override;
    void follow_restore(Loop& /*loop*/) override { at_.went_back = true; }
    [[nodiscard]] std::shared_ptr<const Bookmark> bookmark() override;
    void go_to(const std::shared_ptr<const Bookmark>& bookmark, const Loop& loop) override;

    [[nodiscard]] const Position& at() const { return at_; }
    [[nodiscard]] const Branch& branch() const { return branch_; }

private:
    /// A game that goes back for a reason outside its input doesn't do so again.
    void compare_restores(std::uint32_t serial);
    void compare(std::uint32_t serial, std::uint64_t checksum);

    Branch branch_;
    Checksum checksum_;
    Position at_;
};

}  // namespace fixstep::detail
