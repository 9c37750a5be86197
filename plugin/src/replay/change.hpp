#pragma once

// A replay holds changes of the input. The writer and the player both apply them to a
// ReplayedInput, so the writer always knows what the player will see.

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/input/place.hpp>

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

/// What follows a verb on its line.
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

inline bool has_id(Operands operands) {
    return operands == Operands::id || operands == Operands::id_and_amount ||
           operands == Operands::id_and_number;
}

/// One line of a replay. Its verb's operands say which fields count.
struct Change {
    Change(Verb its_verb, InputId its_id = 0, Place its_place = {})
        : verb(its_verb), id(its_id), place(its_place) {}

    Verb verb;
    InputId id;
    union {  // a line has one at most, and a long replay has millions of lines
        Place place;
        float amount;
        std::int32_t number;
    };
    std::uint32_t serial = 0;  ///< Of its substep. See ReplayFile.
};

/// Its line, without the substep.
std::string words_of(const Change& change);

}  // namespace fixstep::detail
