#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// What the inspector saves as a replay's note: "seed 42", and on a second line "level cave 2".
struct LevelNote {
    std::optional<std::uint32_t> seed;
    std::string level;  ///< May be empty.
};

std::string text_of(const LevelNote& note);

/// A game's own note has neither a seed nor a level.
LevelNote parse_level_note(const std::string& text);

}  // namespace fixstep::detail
