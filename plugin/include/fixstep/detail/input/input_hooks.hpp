#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/loop/rider.hpp>
#include <fixstep/settings.hpp>

namespace fixstep::detail {

/// Sees each substep's input on its way to the game. A replay is written or played through one.
/// Input::next makes it ride along with the loop.
class InputHook : public Rider {
public:
    /// If it throws, it is called again when the substep starts again.
    virtual void on_input(InputState& state, Settings& settings, bool is_rerun) = 0;

    /// Where it is. A saved state holds one for each hook of a kept Input.
    struct Bookmark {
        virtual ~Bookmark() = default;
    };
    [[nodiscard]] virtual std::shared_ptr<const Bookmark> bookmark() { return nullptr; }

    /// The game has gone back between frames. It is null if that state has none of this hook.
    virtual void go_to(const std::shared_ptr<const Bookmark>& /*bookmark*/, const Loop& /*loop*/) {}
};

/// Those of one Input.
struct InputHooks {
    std::weak_ptr<const InputState> again;  ///< In a rerun: what this substep had before.
    std::weak_ptr<InputHook> player;
    std::vector<std::weak_ptr<InputHook>> writers;
    std::size_t passed = 0;  ///< How many have seen this substep. The player counts as the first.

    /// Calls `visit` with each that lives, the player first.
    template <class Visit>
    void for_each(Visit visit) const {
        if (const auto hook = player.lock()) {
            visit(hook);
        }
        for (const auto& writer : writers) {
            if (const auto hook = writer.lock()) {
                visit(hook);
            }
        }
    }
};

}  // namespace fixstep::detail
