#include <fixstep/detail/input/move_filter.hpp>

#include <algorithm>
#include <optional>
#include <utility>

#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/input/place.hpp>

namespace fixstep::detail {

void MoveFilter::hear_move(Pixel pixel) {
    heard_ = pixel;
    is_hearing_ = true;
    is_unheard_ = false;
}

void MoveFilter::apply_to(InputState& state, Pixel newest) {
    const Pixel last_told = std::exchange(last_told_, std::nullopt).value_or(state.earlier_pixel);
    if (would_be_reported(state)) {
        state.earlier_pixel = last_told;
    } else {
        state.earlier_pixel = state.pointer.pixel;
        last_told_ = last_told;
    }
    is_hearing_ = is_hearing_ && !(state.pointer.pixel == newest);
}

bool MoveFilter::would_be_reported(const InputState& state) const {
    const Pixel at = state.pointer.pixel;
    if (!window_size_ || heard_ == at) {
        return true;
    }
    const auto is_mouse = [](const InputState::Button& button) {
        return button.id.device == Device::mouse && button.held();
    };
    const auto& buttons = state.buttons.entries;
    const bool is_inside =
        at.x >= 0 && at.y >= 0 && at.x < window_size_->x && at.y < window_size_->y;
    return !is_unheard_ && (is_inside || std::any_of(buttons.begin(), buttons.end(), is_mouse));
}

}  // namespace fixstep::detail
