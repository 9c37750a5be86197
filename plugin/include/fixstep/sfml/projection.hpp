#pragma once

#include <fixstep/detail/cxx17.hpp>

// SFML 2's own headers can't stand these macros of <windows.h>.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max
#include <SFML/Config.hpp>
#include <SFML/Graphics/Transformable.hpp>
#include <SFML/System/Vector2.hpp>
#pragma pop_macro("max")
#pragma pop_macro("min")

#include <fixstep/detail/range.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::sfml {

/// Which way y points in the world. On the screen it always points down.
enum class YAxis { up, down };

/// Converts between the world (metres, radians) and SFML (pixels, degrees).
class Projection {
public:
    /// `origin` is the pixel at which the world's (0, 0) is drawn. Throws std::invalid_argument
    /// unless `pixels_per_metre` is from 0.000001 to 1,000,000.
    explicit Projection(float pixels_per_metre, YAxis y_axis = YAxis::up, sf::Vector2f origin = {})
        : scale_(pixels_per_metre), y_sign_(y_axis == YAxis::up ? -1.0F : 1.0F), origin_(origin) {
        detail::Range{1e-6F, 1e6, "pixels"}.require("pixels_per_metre", pixels_per_metre);
    }

    /// Sets the position and rotation of a sprite or shape. Put its SFML origin where the body's
    /// is: in the middle, for a box or a circle.
    void place(sf::Transformable& thing, const Pose& pose) const {
        thing.setPosition(to_pixels(pose.position));
#if SFML_VERSION_MAJOR >= 3
        thing.setRotation(sf::degrees(to_degrees(pose.angle)));
#else
        thing.setRotation(to_degrees(pose.angle));
#endif
    }

    [[nodiscard]] sf::Vector2f to_pixels(Vec2 point) const {
        return origin_ + sf::Vector2f(point.x * scale_, point.y * scale_ * y_sign_);
    }

    /// For the mouse, pass `window.mapPixelToCoords(...)`, which allows for the view.
    [[nodiscard]] Vec2 to_metres(sf::Vector2f pixel) const {
        return {(pixel.x - origin_.x) / scale_, (pixel.y - origin_.y) / scale_ * y_sign_};
    }

    /// A world angle as SFML's rotation, which is clockwise.
    [[nodiscard]] float to_degrees(float radians) const {
        return radians * 57.29578F * y_sign_;
    }

    /// For sizes, which have no origin or direction.
    [[nodiscard]] float pixels_per_metre() const {
        return scale_;
    }

private:
    float scale_;
    float y_sign_;
    sf::Vector2f origin_;
};

}  // namespace fixstep::sfml
