#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>

#include <fixstep/accumulator.hpp>
#include <fixstep/detail/input/devices.hpp>
#include <fixstep/detail/input/input_parts.hpp>
#include <fixstep/input.hpp>

/// Stands in for the devices of any system, around a window of 800 by 600.
struct Desk : fixstep::detail::Devices {
    using Pixel = fixstep::detail::Pixel;

    [[nodiscard]] std::uintptr_t window() const override { return handle; }
    [[nodiscard]] bool has_focus() const override { return is_focused; }
    [[nodiscard]] Pixel window_size() const override { return {800, 600}; }
    [[nodiscard]] bool may_ask_about_keys() const override { return !is_macos; }
    [[nodiscard]] Pixel mouse() const override { return mouse_at; }
    [[nodiscard]] std::optional<fixstep::Vec2> point_at(Pixel /*pixel*/) const override {
        return {};
    }
    [[nodiscard]] bool is_down(fixstep::Input::Id id) const override {
        questions += id.device == fixstep::detail::Device::key ? 1 : 0;
        return down.count(id) != 0;
    }
    [[nodiscard]] bool is_connected(unsigned joystick) const override {
        return joystick == connected;
    }
    [[nodiscard]] float axis(unsigned /*joystick*/, unsigned axis) const override {
        return axis == 2 ? -100 : stick;
    }

    void sync() { parts_of(input).sync.run(parts_of(input).live, *this); }

    /// Syncs, and begins a substep. Returns its number of events.
    std::size_t frame() {
        sync();
        input.next(time);
        return input.events().size();
    }

    fixstep::Input input;
    fixstep::Accumulator time;
    std::set<fixstep::Input::Id> down;
    std::uintptr_t handle = 1;
    bool is_focused = true;
    bool is_macos = false;
    Pixel mouse_at;
    unsigned connected = 1;
    float stick = 0;
    mutable int questions = 0;  ///< About keys.
};
