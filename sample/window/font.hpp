#pragma once

#include <memory>

#include <SFML/Graphics/Font.hpp>

namespace spikes {

/// A common sans-serif font of the system, or null if it has none.
std::unique_ptr<sf::Font> find_system_font();

}  // namespace spikes
