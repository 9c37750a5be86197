#include "level_note.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <fixstep/detail/text/numbers.hpp>
#include <fixstep/detail/text/text.hpp>

namespace fixstep::detail {
namespace {

constexpr std::string_view seed_word = "seed ";
constexpr std::string_view level_word = "\nlevel ";

}  // namespace

std::string text_of(const LevelNote& note) {
    std::string text(seed_word);
    text += std::to_string(note.seed.value_or(0));
    if (!note.level.empty()) {
        text += level_word;
        text += note.level;
    }
    return text;
}

LevelNote parse_level_note(const std::string& text) {
    if (!starts_with(text, seed_word)) {
        return {};
    }
    const std::size_t end = std::min(text.find(level_word), text.size());
    const auto seed =
        parse_integer<std::uint32_t>(text.substr(seed_word.size(), end - seed_word.size()));
    const bool has_level = seed && end < text.size();
    return {seed, has_level ? text.substr(end + level_word.size()) : ""};
}

}  // namespace fixstep::detail
