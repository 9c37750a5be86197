#pragma once

#include <filesystem>
#include <string>

namespace spikes {

/// A file's name in lower case, to compare with ASCII. Any other letter becomes `?`.
inline std::string plain_letters(const std::filesystem::path& name) {
    std::string letters;
    for (const auto c : name.native()) {
        const bool is_ascii = c > 0 && c < 0x7F;
        letters += static_cast<char>(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : is_ascii ? c : '?');
    }
    return letters;
}

}  // namespace spikes
