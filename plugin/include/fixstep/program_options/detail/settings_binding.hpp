#pragma once

#include <exception>
#include <functional>
#include <string>
#include <vector>

#include <fixstep/detail/cxx17.hpp>

#include <boost/program_options.hpp>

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
        as_boost_error([&] { *settings_ = read_config(path, *settings_); });
        for (const auto& flag : flags_) {
            flag(*settings_);
        }
    }

private:
    /// So that a game catches one type for every bad argument.
    template <class Work>
    static void as_boost_error(Work work) {
        try {
            work();
        } catch (const std::exception& error) {
            throw boost::program_options::error(error.what());
        }
    }

    Settings* settings_;
    std::vector<std::function<void(Settings&)>> flags_;
};

}  // namespace fixstep::detail
