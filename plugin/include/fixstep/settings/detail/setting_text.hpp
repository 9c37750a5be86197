#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <fixstep/settings.hpp>

namespace fixstep::detail {

/// One setting as flags and config files spell it.
struct SettingText {
    std::string name;
    std::string value_name;  ///< For help. Empty for an on/off switch.
    std::string help;

    /// Throws std::runtime_error, in which the setting is called `label`.
    void (*parse)(Settings& settings, std::string_view label, std::string_view text);

    /// Text that `parse` reads back as the same value.
    std::string (*print)(const Settings& settings);
};

/// Every setting, with `defaults` in its help.
std::vector<SettingText> setting_texts(const Settings& defaults);

}  // namespace fixstep::detail
