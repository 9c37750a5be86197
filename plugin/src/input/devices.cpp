#include <fixstep/detail/input/devices.hpp>

#include <cstdint>
#include <utility>

#include <fixstep/detail/input/event_data.hpp>
#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/live_input.hpp>
#include <fixstep/detail/input/place.hpp>

namespace fixstep::detail {
namespace {

/// A mouse that is still makes no move, or a press of the game's own would no longer await its
/// place.
void follow_mouse(LiveInput& live, const Devices& devices) {
    live.moves.set_window_size(devices.window_size());
    const Pixel pixel = devices.mouse();
    const auto point = devices.point_at(pixel);
    const Place& known = live.pointer.newest();
    const bool is_there = live.pointer.is_known() && known.pixel == pixel &&
                          (!point || same_point(known.point, *point));
    if (!is_there) {
        live.find_mouse(pixel, point);
    }
}

/// Mouse buttons are left out, since the click that gave the window the focus may still be down.
void look_at_every_key(LiveInput& live, const Devices& devices) {
    const auto look_at = [&](InputId id) {
        if (!live.queue.is_watched(id)) {
            live.queue.compare(id, devices.is_down(id), live.pointer.newest());
        }
    };
    for (int key = 0; key < Devices::keys && devices.may_ask_about_keys(); ++key) {
        look_at({Device::key, key});
    }
    for (unsigned joystick = 0; joystick < Devices::joysticks; ++joystick) {
        for (unsigned button = 0; button < Devices::joystick_buttons; ++button) {
            look_at(on_joystick(joystick, button));
        }
    }
}

}  // namespace

void DeviceSync::run(LiveInput& live, const Devices& devices) {
    follow_mouse(live, devices);
    const bool may_have_missed = follow_buttons(live, devices);
    follow_joysticks(live, devices, may_have_missed);
}

bool DeviceSync::follow_buttons(LiveInput& live, const Devices& devices) {
    const bool has_focus = devices.has_focus();
    const bool is_new_focus = std::exchange(had_focus_, has_focus) != has_focus;
    const std::uintptr_t last_window = std::exchange(window_, devices.window());
    const bool may_have_missed =
        std::exchange(live.may_have_missed, false) || is_new_focus || last_window != window_;
    if (may_have_missed) {
        live.queue.trust_devices();
    }
    live.queue.for_each_watched([&](InputId id) {
        const Place& place = live.pointer.newest();
        if (id.device == Device::key && has_focus && !devices.may_ask_about_keys()) {
            if (last_window != 0 && last_window != window_) {  // its release may have gone there
                live.queue.add({EventData::Kind::release, id, 0, place});
            }
        } else if (id.device != Device::game) {
            live.queue.compare(id, has_focus && devices.is_down(id), place);
        }
    });

    // At other times, a key that is down with no event is one that the game kept back.
    const bool has_unknown_key = std::exchange(live.has_unknown_key, false);
    if ((may_have_missed || has_unknown_key) && has_focus) {
        look_at_every_key(live, devices);
    }
    return may_have_missed;
}

// At other times events tell of the axes, and they leave out what is under the game's threshold.
void DeviceSync::follow_joysticks(LiveInput& live, const Devices& devices, bool may_have_missed) {
    for (unsigned joystick = 0; joystick < Devices::joysticks; ++joystick) {
        const bool is_connected = devices.is_connected(joystick);
        const bool was_connected = std::exchange(was_connected_.at(joystick), is_connected);
        if (is_connected == was_connected && !(is_connected && may_have_missed)) {
            continue;
        }
        for (unsigned axis = 0; axis < Devices::joystick_axes; ++axis) {
            live.axes.set(on_joystick(joystick, axis),
                          is_connected ? devices.axis(joystick, axis) : 0);
        }
    }
}

}  // namespace fixstep::detail
