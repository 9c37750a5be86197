#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include <fixstep/input/detail/input_hooks.hpp>
#include <fixstep/input/detail/input_state.hpp>
#include <fixstep/input/detail/live_input.hpp>
#include <fixstep/stepping/detail/progress.hpp>

namespace fixstep::detail {

/// What a saved state holds of an Input: what its last substep saw, and where its replay was. The
/// Input must still be at its address.
class KeptInput {
public:
    KeptInput(LiveInput& live, InputHooks& hooks, InputState seen);

    [[nodiscard]] LiveInput& live() const { return *live_; }

    /// While the result lives, Input::next gives what that substep saw.
    [[nodiscard]] std::shared_ptr<const void> give_again() const;

    /// If a replay plays, takes it back and returns its rate there. One that began later goes to
    /// its start.
    [[nodiscard]] std::optional<double> take_replay_back(const Progress& then,
                                                         const Progress& now) const;

    [[nodiscard]] std::size_t bytes() const;

private:
    LiveInput* live_;
    InputHooks* hooks_;
    InputState seen_;
    std::weak_ptr<InputPlayer> player_;
    std::unique_ptr<const InputPlayer::Bookmark> bookmark_;
};

}  // namespace fixstep::detail
