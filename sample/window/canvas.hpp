#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include <SFML/Graphics.hpp>

namespace spikes {

struct Box {
    float x = 0, y = 0, width = 0, height = 0;

    [[nodiscard]] float right() const { return x + width; }
    [[nodiscard]] float bottom() const { return y + height; }
};

/// Draws on a page of a fixed size, which it fits into the window with its proportions kept.
/// Shapes are gathered into few draw calls; call flush() at the end.
class Canvas {
public:
    static constexpr Box page{0, 0, 1280, 720};
    enum class Align { left, centre, right };

    /// With no font, text is left out.
    Canvas(sf::RenderTarget& target, const sf::Font* font);

    /// Draws only inside `box` from now on.
    void clip(Box box);

    /// Applies to the shapes that follow.
    void set_transform(const sf::Transform& transform) { transform_ = transform; }

    void polygon(std::initializer_list<sf::Vector2f> convex, sf::Color colour);
    void rectangle(Box box, sf::Color colour) { gradient(box, colour, colour); }
    void gradient(Box box, sf::Color top, sf::Color bottom);
    void circle(sf::Vector2f centre, float radius, sf::Color colour);

    /// Returns its width.
    float text(const std::string& words, sf::Vector2f top, float size, sf::Color colour,
               Align align = Align::left);

    void flush();

private:
    void vertex(sf::Vector2f point, sf::Color colour);

    sf::RenderTarget* target_;
    const sf::Font* font_;
    sf::Vector2f window_;
    float zoom_;
    sf::Transform transform_;
    std::vector<sf::Vertex> triangles_;
};

}  // namespace spikes
