#include <fixstep/input/detail/devices.hpp>

#include <utility>

#include <fixstep/input/detail/input_id.hpp>
#include <fixstep/input/detail/live_input.hpp>
#include <fixstep/input/detail/place.hpp>

namespace fixstep::detail {
namespace {

/// A mouse that is still makes no move, or a press of the game's own would no longer await its
/// place.
void follow_mouse(LiveInput& live, const Devices& devices) {
    const Pixel pixel = devices.mouse();
    const auto point = devices.point_at(pixel);
    const Place& known = live.pointer.newest();
    const bool is_there = live.pointer.is_known() && known.pixel == pixel &&
                          (!point || same_point(known.point, *point));
    if (!is_there) {
        live.move_mouse(pixel, point);
    }
}

/// Mouse buttons are left out, since the click that gave the window the focus may still be down.
void look_at_every_key(LiveInput& live, const Devices& devices) {
    const auto look_at = [&](InputId id) {
        if (!live.queue.is_watched(id)) {
            live.queue.compare(id, devices.is_down(id), live.pointer.newest());
        }
    };
    for (int key = 0; key < Devices::keys; ++key) {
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
    follow_buttons(live, devices);
    follow_joysticks(live, devices);
}

void DeviceSync::follow_buttons(LiveInput& live, const Devices& devices) {
    const bool has_focus = devices.has_focus();
    const bool is_new_focus = std::exchange(had_focus_, has_focus) != has_focus;
    const bool is_new_window = std::exchange(window_, devices.window()) != devices.window();
    const bool may_have_missed =
        std::exchange(live.may_have_missed, false) || is_new_focus || is_new_window;
    if (may_have_missed) {
        live.queue.trust_devices();
    }
    live.queue.for_each_watched([&](InputId id) {
        if (id.device != Device::game) {
            live.queue.compare(id, has_focus && devices.is_down(id), live.pointer.newest());
        }
    });

    // At other times, a key that is down with no event is one that the game kept back.
    if (may_have_missed && has_focus) {
        look_at_every_key(live, devices);
    }
}

void DeviceSync::follow_joysticks(LiveInput& live, const Devices& devices) {
    for (unsigned joystick = 0; joystick < Devices::joysticks; ++joystick) {
        const bool is_connected = devices.is_connected(joystick);
        bool& was_connected = was_connected_.at(joystick);
        if (!std::exchange(was_connected, is_connected) && !is_connected) {
            continue;
        }
        for (unsigned axis = 0; axis < Devices::joystick_axes; ++axis) {
            live.axes.set(on_joystick(joystick, axis),
                          is_connected ? devices.axis(joystick, axis) : 0);
        }
    }
}

}  // namespace fixstep::detail
