#pragma once

#include "options.hpp"

namespace sf {
class RenderWindow;
}

namespace spikes {

/// Throws unless an image can be saved there, so that a run isn't wasted. Changes no file.
void check_screenshot_path(const OutputFile& file);

/// Saves what has been drawn and not yet displayed. Throws if it can't.
void save_screenshot(const sf::RenderWindow& window, const OutputFile& file);

}  // namespace spikes
