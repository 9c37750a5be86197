#pragma once

#include <string>

#include <fixstep/settings.hpp>

namespace fixstep::detail {

/// `settings`, with those that an INI file names changed. Throws, with the file, the line and the
/// cause.
Settings read_config(const std::string& path, Settings settings);

}  // namespace fixstep::detail
