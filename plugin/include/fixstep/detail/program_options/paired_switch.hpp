#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fixstep/detail/base/cxx17.hpp>

#include <boost/program_options.hpp>

namespace fixstep::detail {

/// One of `--name` and `--no-name`. They are two switches because an optional value would swallow
/// the game's next argument. Boost notifies by the alphabet, so they note their own order: the last
/// flag wins, and any flag beats a line in a file.
class PairedSwitch : public boost::program_options::typed_value<bool> {
public:
    struct Use {
        bool is_flag;
        int order;
        bool on;
    };
    struct Uses {
        std::array<std::optional<Use>, 2> newest;
        int count = 0;
    };

    PairedSwitch(bool turns_on, const std::shared_ptr<Uses>& uses,
                 const std::function<void(bool)>& set)
        : typed_value(nullptr), turns_on_(turns_on), uses_(uses) {
        default_value(false);
        zero_tokens();
        notifier([=](bool /*given*/) {
            const auto rank = [](const std::optional<Use>& use) {
                return use ? std::pair(use->is_flag, use->order) : std::pair(false, 0);
            };
            const auto& [off, on] = uses->newest;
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
            use() = Use{tokens.empty(), ++uses_->count, given && turns_on_};
        }
    }

    bool apply_default(boost::any& value) const override {
        use().reset();
        return typed_value::apply_default(value);
    }

private:
    [[nodiscard]] std::optional<Use>& use() const { return uses_->newest[turns_on_ ? 1 : 0]; }

    bool turns_on_;
    std::shared_ptr<Uses> uses_;
};

}  // namespace fixstep::detail
