#pragma once

#include <string>

#include <fixstep/inspector/settings.hpp>

namespace fixstep::detail {

/// Throws an exception whose message names the flag. `config` is the file of `--config`.
void check_inspector_settings(const InspectorSettings& settings, const std::string& config = {});

}  // namespace fixstep::detail
