#pragma once

#include <vector>

#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/input/input_table.hpp>

namespace fixstep::detail {

/// The axes, as they are in the player's hand. A substep sees the newest value of each. But a D-pad
/// is really four buttons, which SFML gives as two axes. So each of its taps waits for a substep.
class LiveAxes {
public:
    LiveAxes();

    /// NaN and infinity count as 0.
    void set(InputId axis, float value);

    void give_to(InputState& state);
    void discard_waiting() { waiting_.clear(); }
    void clear();

private:
    struct Value {
        InputId id;
        float value = 0;
    };

    /// `seen` is what the last substep saw.
    float take_next(const Value& newest, float seen);

    InputTable<Value> newest_;
    std::vector<Value> waiting_;  // the changes of D-pads, in order
};

}  // namespace fixstep::detail
