#include <fixstep/detail/input/live_input.hpp>

#include <optional>

#include <fixstep/detail/base/is_finite.hpp>
#include <fixstep/detail/input/event_data.hpp>
#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/place.hpp>
#include <fixstep/detail/input/pointer_path.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

LiveInput::LiveInput() {
    share.reserve();
}

void LiveInput::add(EventData::Kind kind, InputId button) {
    EventData event{kind, button, 0, pointer.newest()};
    event.awaits_place = !pointer.has_moved();
    queue.add(event);
}

void LiveInput::release_all() {
    queue.release_all(pointer.newest(), !pointer.has_moved());
}

void LiveInput::move_pointer(Vec2 point, std::optional<Pixel> pixel) {
    place_pointer(point, pixel);
    moves.hear_move(pointer.newest().pixel);
}

void LiveInput::move_mouse(Pixel pixel, std::optional<Vec2> point) {
    place_mouse(pixel, point);
    moves.hear_move(pixel);
}

void LiveInput::find_mouse(Pixel pixel, std::optional<Vec2> point) {
    place_mouse(pixel, point);
    moves.find_move();
}

void LiveInput::place_pointer(Vec2 point, std::optional<Pixel> pixel) {
    if (!is_finite(point.x) || !is_finite(point.y)) {
        return;
    }
    const bool is_first = !pointer.is_known();
    pointer.move(point, pixel);
    if (is_first) {
        queue.place_all(pointer.newest());
    }
}

void LiveInput::place_mouse(Pixel pixel, std::optional<Vec2> point) {
    if (point) {
        place_pointer(*point, pixel);
    } else {
        pointer.count_in_pixels();
        place_pointer({static_cast<float>(pixel.x), static_cast<float>(pixel.y)}, std::nullopt);
    }
}

void LiveInput::discard_waiting() {
    queue.discard(share);
    axes.discard_waiting();
    pointer.skip();
}

void LiveInput::reset() {
    queue.clear();
    axes.clear();
    pointer.forget();
    share.buttons.entries.clear();
    was_reset = true;
    may_have_missed = true;
}

void LiveInput::begin_substep(PointerPath::Times times) {
    share.begin_substep();
    axes.give_to(share);
    queue.place_awaiting(pointer.newest());
    const std::optional<Place> click = queue.give_to(share);
    pointer.give_to(share, times, click);
    moves.apply_to(share, pointer.newest().pixel);
}

}  // namespace fixstep::detail
