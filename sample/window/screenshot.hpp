#pragma once

#include <string>

namespace sf {
class RenderWindow;
}

namespace spikes {

/// Throws unless an image can be saved at `path`, so that a run isn't wasted. Changes no file.
void check_screenshot_path(const std::string& path);

/// Saves what has been drawn and not yet displayed. Throws if it can't.
void save_screenshot(const sf::RenderWindow& window, const std::string& path);

}  // namespace spikes
