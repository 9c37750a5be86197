#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/live_input.hpp>
#include <fixstep/detail/input/place.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::detail {

/// The real keyboard, mouse and joysticks, as one window sees them. On X11, each question about the
/// focus, a key or the mouse is a round trip to the server.
class Devices {
public:
    static constexpr int keys = 101;  // these are SFML's counts
    static constexpr unsigned joysticks = 8;
    static constexpr unsigned joystick_buttons = 32;
    static constexpr unsigned joystick_axes = 8;

    Devices() = default;
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;
    virtual ~Devices() = default;

    /// It changes when the window is made again.
    [[nodiscard]] virtual std::uintptr_t window() const = 0;
    [[nodiscard]] virtual bool has_focus() const = 0;
    [[nodiscard]] virtual Pixel window_size() const = 0;

    /// On macOS, the first question about a key makes the system ask the player for a permission.
    [[nodiscard]] virtual bool may_ask_about_keys() const = 0;

    [[nodiscard]] virtual Pixel mouse() const = 0;

    /// In the game's units. Nothing if those are pixels.
    [[nodiscard]] virtual std::optional<Vec2> point_at(Pixel pixel) const = 0;

    [[nodiscard]] virtual bool is_down(InputId button) const = 0;
    [[nodiscard]] virtual bool is_connected(unsigned joystick) const = 0;
    [[nodiscard]] virtual float axis(unsigned joystick, unsigned axis) const = 0;
};

/// Mends what events have missed. It never makes a press.
class DeviceSync {
public:
    /// Call it once after each event loop.
    void run(LiveInput& live, const Devices& devices);

private:
    /// Returns whether events may have been missed.
    bool follow_buttons(LiveInput& live, const Devices& devices);
    void follow_joysticks(LiveInput& live, const Devices& devices, bool may_have_missed);

    // As they were in the last run.
    std::uintptr_t window_ = 0;
    bool had_focus_ = false;
    std::array<bool, Devices::joysticks> was_connected_{};
};

}  // namespace fixstep::detail
