#include "paths.hpp"

#include <filesystem>
#include <system_error>

#include <fixstep/detail/fail.hpp>

#include "text.hpp"

namespace fixstep::detail {

std::ifstream open_file(const std::string& path) {
    std::error_code error;
    const bool folder = std::filesystem::is_directory(path, error);
    std::ifstream file(path, std::ios::binary);
    if (folder || !file) {
        const std::string cause = folder  ? "it is a folder"
                                  : error ? error.message()
                                          : "it can't be opened";
        fail_input((path.empty() ? "\"\"" : printable(path)) + ": must be a readable file (" +
                   cause + ")");
    }
    return file;
}

}  // namespace fixstep::detail
