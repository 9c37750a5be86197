#pragma once

#include <fstream>
#include <string>

namespace fixstep::detail {

/// Throws std::runtime_error that says why the file can't be read.
std::ifstream open_file(const std::string& path);

}  // namespace fixstep::detail
