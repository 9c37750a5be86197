#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/detail/cxx17.hpp>

#include <boost/program_options.hpp>

#include <fixstep/program_options/detail/switch_pair.hpp>
#include <fixstep/settings/detail/config_file.hpp>
#include <fixstep/settings/detail/setting_text.hpp>

namespace fixstep::detail {

/// Writes flags and a config file into a Settings so that flags win, whichever Boost hands over
/// first.
class SettingsBinding {
public:
    explicit SettingsBinding(Settings& settings) : settings_(&settings) {}

    void set_flag(const SettingText& setting, const std::string& text) {
        const auto flag = [setting, text](Settings& settings) {
            setting.parse(settings, "--" + setting.name, text);
        };
        as_boost_error([&] { flag(*settings_); });
        flags_.emplace_back(flag);
    }

    void read_file(const std::string& path) {
        file = path;
        as_boost_error([&] { change(*settings_); });
    }

    /// Changes only those that were given.
    void change(Settings& settings) const {
        if (file) {
            settings = read_config(*file, settings);
        }
        for (const auto& flag : flags_) {
            flag(settings);
        }
    }

    /// So that a game catches one type for every bad argument.
    template <class Work>
    static void as_boost_error(Work work) {
        try {
            work();
        } catch (const std::exception& error) {
            throw boost::program_options::error(error.what());
        }
    }

    std::optional<std::string> file;

private:
    Settings* settings_;
    std::vector<std::function<void(Settings&)>> flags_;
};

inline boost::program_options::options_description describe_settings(
    const std::shared_ptr<SettingsBinding>& binding, const Settings& settings,
    const std::string& config_flag) {
    namespace po = boost::program_options;
    po::options_description options("Physics stepping");

    for (const SettingText& setting : setting_texts(settings)) {
        if (!setting.value_name.empty()) {
            const auto set = [=](const std::string& text) { binding->set_flag(setting, text); };
            options.add_options()(
                setting.name.c_str(),
                po::value<std::string>()->value_name(setting.value_name)->notifier(set),
                setting.help.c_str());
            continue;
        }
        const auto ballot = std::make_shared<PairedSwitch::Ballot>();
        const auto set = [=](bool on) { binding->set_flag(setting, on ? "on" : "off"); };
        options.add_options()(setting.name.c_str(), new PairedSwitch(true, ballot, set),
                              setting.help.c_str());
        options.add_options()(("no-" + setting.name).c_str(), new PairedSwitch(false, ballot, set),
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

/// Leaves every argument that isn't in `options` to the game.
inline boost::program_options::variables_map parse_own_flags(
    int argc, const char* const* argv, const boost::program_options::options_description& options) {
    namespace po = boost::program_options;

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
    return values;
}

}  // namespace fixstep::detail
