#include "replay_folder.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/text/numbers.hpp>
#include <fixstep/detail/text/text.hpp>

#include "../replay/destination.hpp"
#include "../text/claim.hpp"
#include "../text/paths.hpp"

namespace fixstep::detail {
namespace {

constexpr std::string_view try_word = "try-";
constexpr std::size_t try_digits = 6;
constexpr std::uint32_t most_tries = 999'999;

bool ends_in_separator(const std::string& path) {
    return !path.empty() && !native_path(path).has_filename();
}

/// 0 for a file that isn't one of ours.
std::uint32_t number_of_try(const std::filesystem::path& file) {
    const std::filesystem::path name = file.filename();
    std::string start;
    for (const auto letter : name.native().substr(0, try_word.size() + try_digits)) {
        start += letter > ' ' && letter <= '~' ? static_cast<char>(letter) : '?';
    }
    if (!starts_with(lower_case(start), try_word)) {
        return 0;
    }
    return parse_integer<std::uint32_t>(start.substr(try_word.size())).value_or(0);
}

/// Its first letters and digits, in words that every file system takes.
std::string as_file_name(const std::string& level) {
    constexpr std::size_t longest = 40;
    std::string name;
    bool starts_a_word = true;
    for (const char letter : lower_case(level)) {
        const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (is_plain && name.size() < longest) {
            name += starts_a_word ? "-" : "";
            name += letter;
        }
        starts_a_word = !is_plain;
    }
    return name;
}

template <class Visit>
void for_each_try_in(const std::filesystem::path& folder, Visit visit) {
    std::error_code error;
    for (std::filesystem::directory_iterator file(folder, error), end; !error && file != end;
         file.increment(error)) {
        if (number_of_try(file->path()) > 0) {
            visit(file->path());
        }
    }
}

std::uint32_t last_try_in(const std::filesystem::path& folder) {
    std::uint32_t last = 0;
    for_each_try_in(folder, [&](const auto& file) { last = std::max(last, number_of_try(file)); });
    return last;
}

}  // namespace

bool names_a_folder(const std::string& path) {
    std::error_code missing;
    return ends_in_separator(path) || std::filesystem::is_directory(native_path(path), missing);
}

void prepare_folder(const std::string& folder) {
    std::error_code error;
    std::filesystem::create_directories(native_path(folder), error);
    if (std::error_code missing; !std::filesystem::is_directory(native_path(folder), missing)) {
        fail_input(printable(folder) + ": must be a folder that can be made (" + error.message() +
                   ")");
    }
    for_each_try_in(native_path(folder), remove_if_unclaimed);
    if (last_try_in(native_path(folder)) >= most_tries) {
        fail_input(printable(folder) + ": it holds try " + std::to_string(most_tries) +
                   ", which is the limit; use a new folder");
    }
}

Destination folder_destination(const std::string& folder, const std::string& level) {
    const auto open = [place = native_path(folder), level] {
        std::error_code ignored;
        std::filesystem::create_directories(place, ignored);
        const std::uint32_t last = last_try_in(place);
        return file_of(claim_first_free([&](int later) {
            std::string number = std::to_string(last + static_cast<std::uint32_t>(later));
            number.insert(0, try_digits - std::min(number.size(), try_digits), '0');
            return place / (std::string(try_word) + number + as_file_name(level) + ".replay");
        }));
    };
    return {folder, open};
}

}  // namespace fixstep::detail
