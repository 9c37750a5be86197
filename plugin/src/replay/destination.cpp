#include "destination.hpp"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <ios>
#include <string>
#include <system_error>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/text/text.hpp>

#include "../text/claim.hpp"
#include "../text/paths.hpp"

namespace fixstep::detail {
namespace {

/// In lower case, and readable also if it is UTF-16.
std::string start_of_file(const std::filesystem::path& path) {
    std::string text(8192, ' ');
    std::ifstream file(path, std::ios::binary);
    file.read(text.data(), static_cast<std::streamsize>(text.size()));
    text.resize(static_cast<std::size_t>(file.gcount()));
    text.erase(std::remove(text.begin(), text.end(), '\0'), text.end());
    return lower_case(text);
}

/// An empty one may be a replay that another game is just beginning.
bool is_another_kind_of_file(const std::filesystem::path& path) {
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(path, unknown)) {
        return false;
    }
    const std::string start = start_of_file(path);
    return !start.empty() && start.find("fixstep replay") == std::string::npos;
}

/// One that isn't finished may still get substeps.
void remove_if_it_has_no_substep(const std::filesystem::path& path) {
    const std::string text = start_of_file(path);
    const std::string end = "\n0 end\n";
    std::error_code ignored;
    if (text.size() >= end.size() && text.find("\n0 ") == text.size() - end.size() &&
        text.compare(text.size() - end.size(), end.size(), end) == 0) {
        std::filesystem::remove(path, ignored);
    }
}

}  // namespace

Destination file_destination(const NamedPath& path) {
    std::error_code unknown;
    const std::filesystem::path place = std::filesystem::absolute(path.native, unknown);
    if (!std::filesystem::is_directory(place.parent_path(), unknown)) {
        fail_input(unwritable(path.name));
    }
    if (is_another_kind_of_file(place)) {
        fail_input(printable(path.name) +
                   ": this file is no replay, so it is left alone; give the replay another path");
    }
    return {path.name, [place] { return file_of(claim(place, remove_if_it_has_no_substep)); }};
}

std::string unwritable(const std::string& name) {
    return printable(name) + ": must be a file that can be written, on a disk with room";
}

}  // namespace fixstep::detail
