#pragma once

#include <memory>
#include <string>
#include <vector>

#include <fixstep/program_options/detail/settings_binding.hpp>
#include <fixstep/program_options/detail/switch_pair.hpp>
#include <fixstep/settings.hpp>

namespace fixstep::program_options {

/// A flag for every setting, and `--config FILE`, for a game to add to its own options. Boost's
/// notify() writes them into `settings`, which must still exist then; what it holds now is the
/// default. A bad value or file throws boost::program_options::error, with a one-line message.
/// A game with a `--config` of its own gives ours another name, or "" to leave it out.
[[nodiscard]] inline boost::program_options::options_description describe(
    Settings& settings, const std::string& config_flag = "config") {
    namespace po = boost::program_options;
    const auto binding = std::make_shared<detail::SettingsBinding>(settings);
    po::options_description options("Physics stepping");

    for (const detail::SettingText& setting : detail::setting_texts(settings)) {
        if (!setting.value_name.empty()) {
            const auto set = [=](const std::string& text) { binding->set_flag(setting, text); };
            options.add_options()(
                setting.name.c_str(),
                po::value<std::string>()->value_name(setting.value_name)->notifier(set),
                setting.help.c_str());
            continue;
        }
        const auto ballot = std::make_shared<detail::PairedSwitch::Ballot>();
        const auto set = [=](bool on) { binding->set_flag(setting, on ? "on" : "off"); };
        options.add_options()(setting.name.c_str(), new detail::PairedSwitch(true, ballot, set),
                              setting.help.c_str());
        options.add_options()(("no-" + setting.name).c_str(),
                              new detail::PairedSwitch(false, ballot, set),
                              "turn that off, whatever a config file says");
    }

    if (!config_flag.empty()) {
        const auto read = [=](const std::string& path) { binding->read_file(path); };
        options.add_options()(config_flag.c_str(),
                              po::value<std::string>()->value_name("FILE")->notifier(read),
                              "read these settings from an INI file; a flag beats the file");
    }
    return options;
}

/// For a game with no parser: `settings`, changed by the flags of describe(). Every other
/// argument, and everything after `--`, is left to the game. Throws as describe() says.
[[nodiscard]] inline Settings parse(int argc, const char* const* argv, Settings settings = {},
                                    const std::string& config_flag = "config") {
    namespace po = boost::program_options;
    const po::options_description options = describe(settings, config_flag);

    // Boost never sees the game's arguments, since it would refuse some and guess at others.
    std::vector<std::string> ours;
    for (int i = 1; i < argc && std::string(argv[i]) != "--"; ++i) {
        const std::string argument = argv[i];
        const auto equals = argument.find('=');
        const std::string flag = argument.substr(0, equals);
        const bool is_long = flag.size() > 2 && flag.compare(0, 2, "--") == 0;
        const auto* option = is_long ? options.find_nothrow(flag.substr(2), false) : nullptr;
        if (option == nullptr) {
            continue;
        }
        ours.push_back(argument);
        if (equals == std::string::npos && option->semantic()->min_tokens() > 0 && i + 1 < argc) {
            ours.emplace_back(argv[++i]);
        }
    }

    po::variables_map values;
    po::store(po::command_line_parser(ours).options(options).run(), values);
    po::notify(values);
    return settings;
}

}  // namespace fixstep::program_options
