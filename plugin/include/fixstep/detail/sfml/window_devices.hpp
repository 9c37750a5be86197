#pragma once

#include <cstdint>
#include <optional>
#include <type_traits>

#include <fixstep/detail/input/devices.hpp>
#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/place.hpp>
#include <fixstep/detail/sfml/headers.hpp>
#include <fixstep/detail/sfml/window_event.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

static_assert(Devices::keys == static_cast<int>(sf::Keyboard::KeyCount) &&
              Devices::joysticks == sf::Joystick::Count &&
              Devices::joystick_buttons == sf::Joystick::ButtonCount &&
              Devices::joystick_axes == sf::Joystick::AxisCount);

/// SFML's devices. `to_point(pixel)` is as for feed_event.
template <class ToPoint>
class WindowDevices final : public Devices {
public:
    WindowDevices(const sf::Window& window, ToPoint to_point)
        : window_(&window), to_point_(to_point) {}

    [[nodiscard]] std::uintptr_t window() const override {
#if SFML_VERSION_MAJOR >= 3
        return as_number(window_->getNativeHandle());
#else
        return as_number(window_->getSystemHandle());
#endif
    }

    [[nodiscard]] bool has_focus() const override {
        return window_->hasFocus();
    }

    [[nodiscard]] Pixel window_size() const override {
        const sf::Vector2i size(window_->getSize());
        return {size.x, size.y};
    }

    [[nodiscard]] bool may_ask_about_keys() const override {
#ifdef __APPLE__
        return false;
#else
        return true;
#endif
    }

    [[nodiscard]] Pixel mouse() const override {
        const sf::Vector2i at = sf::Mouse::getPosition(*window_);
        return {at.x, at.y};
    }

    [[nodiscard]] std::optional<Vec2> point_at(Pixel pixel) const override {
        return to_point_(sf::Vector2i(pixel.x, pixel.y));
    }

    [[nodiscard]] bool is_down(InputId id) const override {
        const WindowEvent button{WindowEvent::Kind::press, id};
        if (id.code < 0 || !is_known_to_sfml(button)) {
            return false;
        }
        switch (id.device) {
            case Device::key:
                return sf::Keyboard::isKeyPressed(static_cast<sf::Keyboard::Key>(id.code));
            case Device::mouse:
                return sf::Mouse::isButtonPressed(static_cast<sf::Mouse::Button>(id.code));
            case Device::joystick:
                return sf::Joystick::isButtonPressed(button.pad(), button.on_pad());
            default:
                return false;
        }
    }

    [[nodiscard]] bool is_connected(unsigned joystick) const override {
        return sf::Joystick::isConnected(joystick);
    }

    [[nodiscard]] float axis(unsigned joystick, unsigned axis) const override {
        return sf::Joystick::getAxisPosition(joystick, static_cast<sf::Joystick::Axis>(axis));
    }

private:
    /// A window's handle is a number on X11, and a pointer elsewhere.
    template <class Handle>
    static std::uintptr_t as_number(Handle handle) {
        if constexpr (std::is_pointer_v<Handle>) {
            return reinterpret_cast<std::uintptr_t>(handle);
        } else {
            return handle;
        }
    }

    const sf::Window* window_;
    ToPoint to_point_;
};

}  // namespace fixstep::detail
