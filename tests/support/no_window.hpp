#pragma once

#include <SFML/Graphics/RenderTarget.hpp>

/// It can map pixels, with no display. Its view shows `shown` units, from (0, 0).
class NoWindow : public sf::RenderTarget {
public:
    NoWindow(sf::Vector2u pixels, sf::Vector2f shown) : pixels_(pixels) {
        setView(sf::View(shown / 2.0F, shown));
    }

    [[nodiscard]] sf::Vector2u getSize() const override { return pixels_; }

private:
    sf::Vector2u pixels_;
};
