#pragma once

#include <memory>
#include <string>

#include <fixstep/detail/program_options/parse_own_flags.hpp>
#include <fixstep/detail/program_options/settings_binding.hpp>
#include <fixstep/settings.hpp>

namespace fixstep::program_options {

/// A flag for every setting, and `--config FILE`, for a game to add to its own options. Boost's
/// notify() writes them into `settings`, which must still exist then; what it holds now is the
/// default. A bad value or file throws boost::program_options::error, with a one-line message.
/// A game with a `--config` of its own gives ours another name, or "" to leave it out.
[[nodiscard]] inline boost::program_options::options_description describe(
    Settings& settings, const std::string& config_flag = "config") {
    return detail::describe_settings(std::make_shared<detail::SettingsBinding>(settings), settings,
                                     config_flag);
}

/// For a game with no parser: `settings`, changed by the flags of describe(). Every other
/// argument, and everything after `--`, is left to the game. Throws as describe() says.
[[nodiscard]] inline Settings parse(int argc, const char* const* argv, Settings settings = {},
                                    const std::string& config_flag = "config") {
    detail::parse_own_flags(argc, argv, describe(settings, config_flag));
    return settings;
}

}  // namespace fixstep::program_options
