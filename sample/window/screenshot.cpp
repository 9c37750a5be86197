#include "window/screenshot.hpp"

#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "window/letters.hpp"
#include "window/sfml_versions.hpp"

namespace spikes {
namespace {

[[noreturn]] void refuse(const std::string& path) {
    throw std::runtime_error("--screenshot is \"" + path +
                             "\", but must be a .png, .jpg, .bmp or .tga file that can be written");
}

}  // namespace

void check_screenshot_path(const std::string& path) {
    namespace fs = std::filesystem;
    const std::string type = plain_letters(fs::path(path).extension());
    std::error_code error;
    const bool existed = fs::exists(fs::symlink_status(path, error));
    if ((type != ".png" && type != ".jpg" && type != ".jpeg" && type != ".bmp" && type != ".tga") ||
        !std::ofstream(path, std::ios::app)) {
        refuse(path);
    }
    if (!existed) {
        fs::remove(path, error);
    }
}

void save_screenshot(const sf::RenderWindow& window, const std::string& path) {
    sf::Texture texture;
    if (!resize(texture, window.getSize())) {
        throw std::runtime_error("--screenshot: the window is too large to copy");
    }
    texture.update(window);
    if (!texture.copyToImage().saveToFile(path)) {
        refuse(path);
    }
}

}  // namespace spikes
