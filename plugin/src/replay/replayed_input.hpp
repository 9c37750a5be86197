#pragma once

#include <cstdint>

#include <fixstep/detail/input/event_data.hpp>
#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/input/input_table.hpp>
#include <fixstep/detail/input/place.hpp>

#include "change.hpp"

namespace fixstep::detail {

/// The input that a replay's changes have made so far.
class ReplayedInput {
public:
    void begin_substep();

    void apply(const Change& change);

    /// The event that this kind of change would make now.
    [[nodiscard]] EventData event(EventData::Kind kind, InputId id, float amount = 0) const;

    InputState state;

private:
    struct Code {
        InputId id;
        std::int32_t code = EventData::no_code;
    };

    InputTable<Code> codes_;
    std::uint8_t modifiers_ = 0;
    Place at_;  // of the next event
};

}  // namespace fixstep::detail
