#pragma once

#include <filesystem>
#include <fstream>
#include <string>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// A path from `argv` or in UTF-8, as the system wants it. Only on Windows do they differ.
std::filesystem::path native_path(const std::string& path);

/// A path as the system wants it, and as messages give it.
struct NamedPath {
    std::filesystem::path native;
    std::string name;
};

/// Throws std::runtime_error that says why the file can't be read.
std::ifstream open_file(const std::string& path);

}  // namespace fixstep::detail
