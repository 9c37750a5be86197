#include "window/font.hpp"

#include <cstdlib>
#include <filesystem>
#include <map>
#include <memory>
#include <sstream>
#include <string>
#include <system_error>
#include <vector>

#include "window/letters.hpp"
#include "window/sfml_versions.hpp"

namespace spikes {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> font_folders() {
    std::vector<fs::path> folders{"/System/Library/Fonts", "C:/Windows/Fonts"};
#ifdef _WIN32
    const char* given = nullptr;
#else
    const char* given = std::getenv("XDG_DATA_DIRS");
#endif
    std::istringstream list(given != nullptr && *given != 0 ? given
                                                            : "/usr/local/share:/usr/share");
    for (std::string folder; std::getline(list, folder, ':');) {
        folders.push_back(fs::path(folder) / "fonts");
    }
    return folders;
}

}  // namespace

std::unique_ptr<sf::Font> find_system_font() {
    std::map<std::string, fs::path> files;
    for (const fs::path& folder : font_folders()) {
        std::error_code error;
        fs::recursive_directory_iterator entry(
            folder, fs::directory_options::skip_permission_denied, error);
        for (; !error && entry != fs::end(entry); entry.increment(error)) {
            files.emplace(plain_letters(entry->path().filename()), entry->path());
        }
    }
    for (const char* name : {"dejavusans.ttf", "liberationsans-regular.ttf", "notosans-regular.ttf",
                             "ubuntu-r.ttf", "freesans.ttf", "arial.ttf", "helvetica.ttc"}) {
        auto font = std::make_unique<sf::Font>();
        if (const auto file = files.find(name);
            file != files.end() && open_font(*font, file->second.string())) {
            return font;
        }
    }
    return nullptr;
}

}  // namespace spikes
