#pragma once

#include <optional>
#include <string>
#include <vector>

#include <fixstep/detail/input/event_data.hpp>
#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/input_state.hpp>

#include "change.hpp"
#include "replayed_input.hpp"

namespace fixstep::detail {

/// Works out the lines that take a replay's input from one substep to the next.
class Differences {
public:
    /// The lines for the next substep, without its number. They last until the next call.
    const std::vector<std::string>& to(const InputState& now);

    /// The next `repeat` then names its key.
    void forget_last_key() { last_pressed_.reset(); }

private:
    void add(const Change& change);
    void add_pointer(const InputState& now);
    void add_holds(const InputState& now);
    void add_axes(const InputState& now);
    void add_events(const InputState& now);
    void add_details(const EventData& event);

    ReplayedInput saved_;
    std::optional<InputId> last_pressed_;
    std::vector<std::string> lines_;
};

}  // namespace fixstep::detail
