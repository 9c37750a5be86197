#pragma once

#include <filesystem>
#include <fstream>
#include <ios>
#include <random>
#include <sstream>
#include <string>
#include <string_view>
#include <system_error>

/// A folder that lasts for one test.
class Scratch {
public:
    Scratch() {
        std::random_device unique;
        do {
            folder_ = std::filesystem::temp_directory_path() /
                      ("fixstep-test-" + std::to_string(unique()));
        } while (!std::filesystem::create_directory(folder_));
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }

    [[nodiscard]] std::string path(const std::string& name) const {
        return (folder_ / name).string();
    }

    /// Returns its path.
    [[nodiscard]] std::string write(const std::string& name, const std::string& content) const {
        std::ofstream(path(name), std::ios::binary) << content;
        return path(name);
    }

private:
    std::filesystem::path folder_;
};

inline std::string read_file(const std::filesystem::path& path) {
    std::ostringstream content;
    content << std::ifstream(path, std::ios::binary).rdbuf();
    return content.str();
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// For ASCII or Latin-1 text.
inline std::string as_utf16(const std::string& text, bool big_endian, bool with_mark) {
    std::string bytes = !with_mark ? "" : big_endian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char c : text) {
        bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
    }
    return bytes;
}

inline constexpr int ways_of_saving = 12;
inline constexpr int way_with_title = 8;
inline constexpr int way_in_capitals = 9;

/// The same text as editors and systems save it. Way 0 leaves it as it is.
inline std::string saved_another_way(const std::string& text, int way) {
    std::string upper = text;
    for (char& c : upper) {
        c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    }
    const std::string windows = replaced(text, "\n", "\r\n");
    const std::string ways[ways_of_saving] = {
        text,
        "\xEF\xBB\xBF" + text,
        windows,
        replaced(text, "\n", "\r"),
        as_utf16(windows, false, true),
        as_utf16(text, true, true),
        as_utf16(text, false, true),
        "\n\n" + replaced(text, "\n", "\n\n"),
        "Caf\xE9 level, second try\nSaved: 2026-01-05\n" + text,
        upper,
        "  " + replaced(text, "\n", "  \n  "),
        text.substr(0, text.size() - 1)};
    return ways[way];
}
