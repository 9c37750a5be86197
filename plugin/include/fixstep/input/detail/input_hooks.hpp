#pragma once

#include <memory>
#include <vector>

#include <fixstep/input/detail/input_state.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/stepping/detail/rider.hpp>

namespace fixstep::detail {

/// Sees each substep's input on its way to the game. A replay is written or played through one.
/// Input::next makes it ride along with the loop.
class InputHook : public Rider {
public:
    virtual void on_input(InputState& state, Settings& settings) = 0;
};

/// A hook that gives the input, and can go back to where it once was.
class InputPlayer : public InputHook {
public:
    struct Bookmark {
        virtual ~Bookmark() = default;
    };

    [[nodiscard]] virtual std::unique_ptr<const Bookmark> bookmark() const = 0;

    /// Goes to one of its own bookmarks, or with null to its start.
    virtual void go_to(const Bookmark* bookmark) = 0;
};

/// Those of one Input.
struct InputHooks {
    std::weak_ptr<const InputState> again;  ///< In a rerun: what this substep had before.
    std::weak_ptr<InputPlayer> player;
    std::vector<std::weak_ptr<InputHook>> writers;
};

}  // namespace fixstep::detail
