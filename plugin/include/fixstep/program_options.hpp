#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <fixstep/detail/cxx17.hpp>

#include <boost/program_options.hpp>

#include <fixstep/detail/config_file.hpp>
#include <fixstep/detail/setting_text.hpp>
#include <fixstep/settings.hpp>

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

namespace fixstep::program_options {

/// A flag for every setting, and `--config FILE`, for a game to add to its own options. Boost's
/// notify() writes them into `settings`, which must still exist then; what it holds now is the
/// default. A bad value or file throws boost::program_options::error, with a one-line message.
[[nodiscard]] inline boost::program_options::options_description describe(Settings& settings) {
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
        // Two switches, because an optional value would swallow the game's next argument.
        const auto switch_to = [&](const char* state) {
            return po::bool_switch()->notifier([=](bool given) {
                if (given) {
                    binding->set_flag(setting, state);
                }
            });
        };
        options.add_options()(setting.name.c_str(), switch_to("on"), setting.help.c_str());
        options.add_options()(("no-" + setting.name).c_str(), switch_to("off"),
                              "turn that off, whatever a config file says");
    }

    const auto read = [=](const std::string& path) { binding->read_file(path); };
    options.add_options()("config", po::value<std::string>()->value_name("FILE")->notifier(read),
                          "read these settings from an INI file; a flag beats the file");
    return options;
}

/// For a game with no parser: `settings`, changed by the flags of describe(). Every other
/// argument, and everything after `--`, is left to the game. Throws as describe() says.
[[nodiscard]] inline Settings parse(int argc, const char* const* argv, Settings settings = {}) {
    namespace po = boost::program_options;
    const po::options_description options = describe(settings);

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
