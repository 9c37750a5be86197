#pragma once

#include <optional>

#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/input/place.hpp>

namespace fixstep::detail {

/// Decides which of the pointer's moves a game hears as events. A sync follows the mouse anywhere.
/// But a window reports a move only inside itself or in a drag, and a game may count on that.
class MoveFilter {
public:
    /// An event, or the game itself, has moved the pointer to here.
    void hear_move(Pixel pixel);

    /// A sync has moved it.
    void find_move() { is_unheard_ = !is_hearing_; }
    void set_window_size(Pixel size) { window_size_ = size; }

    /// A state has a move if its pixel differs from its earlier one, so this changes the latter.
    void apply_to(InputState& state, Pixel newest);

private:
    [[nodiscard]] bool would_be_reported(const InputState& state) const;

    std::optional<Pixel> window_size_;
    std::optional<Pixel> heard_;      // in the newest event
    bool is_hearing_ = false;         // substeps are still on their way from that
    bool is_unheard_ = false;         // only a sync knows of the newest move
    std::optional<Pixel> last_told_;  // while moves are being kept from the game
};

}  // namespace fixstep::detail
