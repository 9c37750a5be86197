#pragma once

#include <memory>
#include <vector>

#include <fixstep/input/detail/input_state.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/stepping/detail/progress.hpp>

namespace fixstep::detail {

/// Sees each substep's input on its way to the game. A replay is written or played through one.
class InputHook {
public:
    InputHook() = default;
    InputHook(const InputHook&) = delete;
    InputHook& operator=(const InputHook&) = delete;
    virtual ~InputHook() = default;

    virtual void on_substep(InputState& state, Settings& settings, const Progress& progress) = 0;
};

/// A hook that gives the input, and can go back to where it once was.
class InputPlayer : public InputHook {
public:
    struct Bookmark {
        virtual ~Bookmark() = default;
    };

    [[nodiscard]] virtual std::unique_ptr<const Bookmark> bookmark() const = 0;

    /// Goes to one of its own bookmarks, or with null to its start. `then` is from the moment of
    /// the bookmark. Returns the rate of the next substep.
    virtual double go_to(const Bookmark* bookmark, const Progress& then, const Progress& now) = 0;
};

/// Those of one Input. It keeps its own when another is assigned to it, as by `input = {}`.
struct InputHooks {
    std::weak_ptr<const InputState> again;  ///< In a rerun: what this substep had before.
    std::weak_ptr<InputPlayer> player;
    std::vector<std::weak_ptr<InputHook>> writers;

    // The last substep that the player or a writer saw. If it starts again, it must see the same.
    Progress last_substep;
    InputState last_input;

    InputHooks() = default;
    InputHooks(const InputHooks&) = default;
    InputHooks(InputHooks&&) = default;
    InputHooks& operator=(const InputHooks& other);
    ~InputHooks() = default;

    void add_writer(const std::shared_ptr<InputHook>& writer);
};

}  // namespace fixstep::detail
