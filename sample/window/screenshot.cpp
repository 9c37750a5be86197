#include "window/screenshot.hpp"

#include <filesystem>
#include <fstream>
#include <ios>
#include <random>
#include <stdexcept>
#include <string>
#include <system_error>

#include "window/letters.hpp"
#include "window/sfml_versions.hpp"

#include "make_room.hpp"

namespace spikes {
namespace {

[[noreturn]] void refuse(const OutputFile& file) {
    throw std::runtime_error("--screenshot is \"" + file.name +
                             "\", but must be a .png, .jpg, .bmp or .tga file that can be written");
}

}  // namespace

void check_screenshot_path(const OutputFile& file) {
    namespace fs = std::filesystem;
    const std::string type = plain_letters(file.path.extension());
    std::error_code error;
    const bool existed = fs::exists(fs::symlink_status(file.path, error));
    if ((type != ".png" && type != ".jpg" && type != ".jpeg" && type != ".bmp" && type != ".tga") ||
        !std::ofstream(file.path, std::ios::app)) {
        refuse(file);
    }
    if (!existed) {
        fs::remove(file.path, error);
    }
}

void save_screenshot(const sf::RenderWindow& window, const OutputFile& file) {
    sf::Texture texture;
    if (!resize(texture, window.getSize())) {
        throw std::runtime_error("--screenshot: the window is too large to copy");
    }
    texture.update(window);

    // SFML doesn't notice a write that fails. So it saves elsewhere, and the copy is checked.
    namespace fs = std::filesystem;
    fs::path draft =
        fs::temp_directory_path() / ("spikes-" + std::to_string(std::random_device()()));
    draft += file.path.extension();
    const fs::path path = make_room_for(file);
    const bool saved =
        texture.copyToImage().saveToFile(draft.string()) &&
        sf::Image().loadFromFile(draft.string()) &&
        (std::ofstream(path, std::ios::binary) << std::ifstream(draft, std::ios::binary).rdbuf())
            .flush();
    std::error_code ignored;
    const bool whole = fs::file_size(path, ignored) == fs::file_size(draft, ignored);
    fs::remove(draft, ignored);
    if (!saved || !whole) {
        refuse(file);
    }
}

}  // namespace spikes
