#pragma once

#include <type_traits>

#include <fixstep/detail/base/range.hpp>
#include <fixstep/detail/sfml/headers.hpp>
#include <fixstep/pose.hpp>

namespace fixstep::sfml {

/// Which way y points in the world. On the screen it always points down.
enum class YAxis { up, down };

/// Converts between the world (metres, radians) and SFML (pixels, degrees).
///
///     const fixstep::sfml::Projection view(32, fixstep::sfml::YAxis::up, {400, 500});
///     view.place(sprite, physics.draw_pose(*body));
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
        thing.setRotation(rotation(pose.angle));
    }

    /// Takes what is placed at `from` to `to`. For a game that places sprites in its update:
    ///
    ///     window.draw(sprite, view.transform(fixstep::pose_of(*body), physics.draw_pose(*body)));
    [[nodiscard]] sf::Transform transform(const Pose& from, const Pose& to) const {
        sf::Transform shift;
        return shift.translate(to_pixels(to.position))
            .rotate(rotation(to.angle - from.angle))
            .translate(-to_pixels(from.position));
    }

    [[nodiscard]] sf::Vector2f to_pixels(Vec2 point) const {
        return origin_ + sf::Vector2f(point.x * scale_, point.y * scale_ * y_sign_);
    }

    /// A template, so that `to_pixels({1, 2})` still has one meaning.
    template <class Vector, std::enable_if_t<detail::is_box2d_point<Vector>, int> = 0>
    [[nodiscard]] sf::Vector2f to_pixels(const Vector& point) const {
        return to_pixels(Vec2{static_cast<float>(point.x), static_cast<float>(point.y)});
    }

    /// For the mouse, pass `window.mapPixelToCoords(...)`, which allows for the view.
    [[nodiscard]] Vec2 to_metres(sf::Vector2f pixel) const {
        return {(pixel.x - origin_.x) / scale_, (pixel.y - origin_.y) / scale_ * y_sign_};
    }

    /// A world angle as SFML's rotation, which is clockwise.
    [[nodiscard]] float to_degrees(float radians) const { return radians * 57.29578F * y_sign_; }

    /// For sizes, which have no origin or direction.
    [[nodiscard]] float pixels_per_metre() const { return scale_; }

private:
#if SFML_VERSION_MAJOR >= 3
    [[nodiscard]] sf::Angle rotation(float radians) const {
        return sf::degrees(to_degrees(radians));
    }
#else
    [[nodiscard]] float rotation(float radians) const {
        return to_degrees(radians);
    }
#endif

    float scale_;
    float y_sign_;
    sf::Vector2f origin_;
};

}  // namespace fixstep::sfml
