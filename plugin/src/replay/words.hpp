#pragma once

// How a replay file spells ids and the game's note.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fixstep/detail/input/input_id.hpp>

namespace fixstep::detail {

inline constexpr int replay_format = 3;  // the newest, and the one that is written
inline constexpr std::size_t max_note_bytes = std::size_t{64} * 1024;

/// `3` for a game's own, or `key:Space`, `mouse:Left`, `wheel:Vertical` or `joystick0:3`.
std::string id_text(InputId id);

std::optional<InputId> parse_id(std::string_view text);

/// Pieces in quotes, short and in plain ASCII, so that no editor or mail program changes them.
std::vector<std::string> note_pieces(std::string_view note);

std::optional<std::string> parse_note_piece(std::string_view text);

}  // namespace fixstep::detail
