#pragma once

// A replay holds changes of the input. The writer and the player both apply them to a
// ReplayedInput, so the writer always knows what the player will see.

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include <fixstep/input/detail/input_state.hpp>

#include "words.hpp"

namespace fixstep::detail {

enum class Verb : std::uint8_t {
    press,
    release,
    tap,
    repeat,
    scroll,
    hold,
    forget,
    axis,
    axis_from,
    code,
    modifiers,
    move,
    pointer,
    pointer_from,
    pixel_from,
    at
};

/// What follows a verb on its line. Those with an id come first.
enum class Operands { id, id_and_amount, id_and_number, number, place, point, pixel };

struct VerbWords {
    std::string_view name;
    Operands operands;
};

/// In the order of Verb.
inline constexpr std::array<VerbWords, 16> verb_words{{{"press", Operands::id},
                                                       {"release", Operands::id},
                                                       {"tap", Operands::id},
                                                       {"repeat", Operands::id},
                                                       {"scroll", Operands::id_and_amount},
                                                       {"hold", Operands::id},
                                                       {"forget", Operands::id},
                                                       {"axis", Operands::id_and_amount},
                                                       {"axis-from", Operands::id_and_amount},
                                                       {"code", Operands::id_and_number},
                                                       {"modifiers", Operands::number},
                                                       {"move", Operands::place},
                                                       {"pointer", Operands::place},
                                                       {"pointer-from", Operands::point},
                                                       {"pixel-from", Operands::pixel},
                                                       {"at", Operands::place}}};

struct Change {
    Verb verb = Verb::press;
    InputId id = 0;
    Place place{};  ///< An amount is its point's x, and a number is its pixel's x.
    std::uint32_t substep = 0;

    [[nodiscard]] float amount() const { return place.point.x; }
    [[nodiscard]] std::int32_t number() const { return place.pixel.x; }
};

/// Its line, without the substep.
std::string words_of(const Change& change);

}  // namespace fixstep::detail
