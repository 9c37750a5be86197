#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/detail/config/config_file.hpp>
#include <fixstep/detail/config/setting_text.hpp>
#include <fixstep/detail/program_options/file_value.hpp>
#include <fixstep/detail/program_options/paired_switch.hpp>
#include <fixstep/detail/program_options/spellings.hpp>
#include <fixstep/settings.hpp>

#include <boost/program_options.hpp>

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
                spellings_of(setting.name).c_str(),
                po::value<std::string>()->value_name(setting.value_name)->notifier(set),
                setting.help.c_str());
            continue;
        }
        const auto uses = std::make_shared<PairedSwitch::Uses>();
        const auto set = [=](bool on) { binding->set_flag(setting, on ? "on" : "off"); };
        options.add_options()(setting.name.c_str(), new PairedSwitch(true, uses, set),
                              setting.help.c_str());
        options.add_options()(spellings_of("no-" + setting.name).c_str(),
                              new PairedSwitch(false, uses, set),
                              "turn that off, whatever a config file says");
    }

    if (!config_flag.empty()) {
        const auto read = [=](const std::string& path) { binding->read_file(path); };
        options.add_options()(config_flag.c_str(), new FileValue(config_flag, read),
                              "read these settings from an INI file; a flag beats the file");
    }
    return options;
}

}  // namespace fixstep::detail
