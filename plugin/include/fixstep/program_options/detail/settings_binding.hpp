#pragma once

#include <array>
#include <memory>
#include <optional>

#include <fixstep/settings/detail/setting_text.hpp>

#include <boost/program_options.hpp>

namespace fixstep::detail {

/// One of `--name` and `--no-name`. They are two switches because an optional value would swallow
/// the game's next argument. Boost notifies by the alphabet, so they note their own order: the last
/// flag wins, and any flag beats a line in a file.
class PairedSwitch : public boost::program_options::typed_value<bool> {
public:
    struct Vote {
        bool is_flag;
        int order;
        bool on;
    };
    struct Ballot {
        std::array<std::optional<Vote>, 2> votes;
        int cast = 0;
    };

    PairedSwitch(bool turns_on, const std::shared_ptr<Ballot>& ballot,
                 const std::function<void(bool)>& set)
        : typed_value(nullptr), turns_on_(turns_on), ballot_(ballot) {
        default_value(false);
        zero_tokens();
        notifier([=](bool /*given*/) {
            const auto rank = [](const std::optional<Vote>& vote) {
                return vote ? std::pair(vote->is_flag, vote->order) : std::pair(false, 0);
            };
            const auto& [off, on] = ballot->votes;
            if (const auto& winner = rank(on) > rank(off) ? on : off) {
                set(winner->on);
            }
        });
    }

    void xparse(boost::any& value, const std::vector<std::string>& tokens) const override {
        value = {};  // it may be given twice
        typed_value::xparse(value, tokens);
        const bool given = boost::any_cast<bool>(value);
        if (given || turns_on_) {  // `no-name = false` says nothing
            vote() = Vote{tokens.empty(), ++ballot_->cast, given && turns_on_};
        }
    }

    bool apply_default(boost::any& value) const override {
        vote().reset();
        return typed_value::apply_default(value);
    }

private:
    [[nodiscard]] std::optional<Vote>& vote() const { return ballot_->votes[turns_on_ ? 1 : 0]; }

    bool turns_on_;
    std::shared_ptr<Ballot> ballot_;
};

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
