#include <fixstep/input/detail/kept_input.hpp>

#include <cstddef>
#include <memory>
#include <optional>
#include <utility>

#include <fixstep/input/detail/input_hooks.hpp>
#include <fixstep/input/detail/input_state.hpp>
#include <fixstep/input/detail/live_input.hpp>
#include <fixstep/stepping/detail/progress.hpp>

namespace fixstep::detail {

KeptInput::KeptInput(LiveInput& live, InputHooks& hooks, InputState seen)
    : live_(&live), hooks_(&hooks), seen_(std::move(seen)), player_(hooks.player) {
    if (const auto player = player_.lock()) {
        bookmark_ = player->bookmark();
    }
}

std::shared_ptr<const void> KeptInput::give_again() const {
    auto again = std::make_shared<const InputState>(seen_);
    hooks_->again = again;
    return again;
}

std::optional<double> KeptInput::take_replay_back(const Progress& then, const Progress& now) const {
    const auto player = hooks_->player.lock();
    if (!player) {
        return std::nullopt;
    }
    return player->go_to(player == player_.lock() ? bookmark_.get() : nullptr, then, now);
}

std::size_t KeptInput::bytes() const {
    const std::size_t own = sizeof(KeptInput) + seen_.events.size() * sizeof(seen_.events[0]) +
                            seen_.buttons.entries.size() * sizeof(InputState::Button) +
                            seen_.axes.entries.size() * sizeof(InputState::Axis);
    return bookmark_ ? 2 * own : own;  // a bookmark holds much the same
}

}  // namespace fixstep::detail
