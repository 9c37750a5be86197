#include "transcript.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <utility>

#include <fixstep/detail/base/hash.hpp>
#include <fixstep/detail/config/setting_text.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/settings.hpp>

#include "words.hpp"

namespace fixstep::detail {

Transcript::Transcript(double check_every) : check_every_(std::min(check_every, 1.0)) {}

std::string Transcript::heading(const std::string& note) {
    std::string text = "fixstep replay " + std::to_string(replay_format) + '\n';
    for (const std::string& piece : note_pieces(note)) {
        text += "note " + piece + '\n';
    }
    return text;
}

std::string Transcript::next(const InputState& input, const Settings& settings,
                             std::optional<std::uint64_t> checksum) {
    std::string text = std::exchange(was_restored_, false) ? line("restored") : "";
    text += setting_lines(settings);
    settings_ = settings;
    for (const std::string& words : differences_.to(input)) {
        text += line(words);
    }
    if (checksum) {
        hash_ = hash_.value_or(Hash());
        hash_->add(*checksum);
    }
    if (substep_ == 0 || ++unchecked_ >= std::floor(check_every_ * settings.substep_hz + 1e-6)) {
        text += check_line(substep_);
        unchecked_ = 0;
    }
    ++substep_;
    return text;
}

std::string Transcript::ending() const {
    return last_check_line() + line("end");
}

std::string Transcript::go_back_to(const Transcript& earlier, bool is_rerun, std::uint32_t part) {
    const std::string place =
        std::to_string(earlier.substep_) + ' ' + std::to_string(earlier.part_);
    std::string text =
        is_rerun ? line("rerun " + place) : last_check_line() + line("back " + place);
    *this = earlier;
    part_ = part;
    differences_.forget_last_key();
    return text;
}

std::string Transcript::last_check_line() const {
    return unchecked_ > 0 && hash_ ? check_line(substep_ - 1) : "";
}

std::string Transcript::line(const std::string& words) const {
    return std::to_string(substep_) + ' ' + words + '\n';
}

std::string Transcript::check_line(std::uint64_t substep) const {
    if (!hash_) {
        return std::to_string(substep) + " reached\n";
    }
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4) {
        digits += "0123456789abcdef"[(hash_->value() >> shift) % 16];
    }
    return std::to_string(substep) + " check " + digits + '\n';
}

std::string Transcript::setting_lines(const Settings& now) const {
    const auto fields = [](const Settings& s) {
        const auto& [hz, cap, velocity, position, backlog, budget, smoothing, solver] = s;
        return std::tuple(hz, cap, velocity, position, backlog, budget, smoothing, solver);
    };
    std::string text;
    if (substep_ > 0 && fields(now) == fields(settings_)) {
        return text;
    }
    for (const SettingText& setting : setting_texts(now)) {
        if (substep_ == 0 || setting.print(now) != setting.print(settings_)) {
            text += line("set " + setting.name + " " + setting.print(now));
        }
    }
    return text;
}

}  // namespace fixstep::detail
