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

/// Those of one Input. It keeps its own when another is assigned to it, as by `input = {}`.
struct InputHooks {
    std::weak_ptr<InputHook> player;
    std::vector<std::weak_ptr<InputHook>> writers;

    InputHooks() = default;
    InputHooks(const InputHooks&) = default;
    InputHooks(InputHooks&&) = default;
    InputHooks& operator=(const InputHooks& other);
    ~InputHooks() = default;

    void add_writer(const std::shared_ptr<InputHook>& writer);
};

}  // namespace fixstep::detail
