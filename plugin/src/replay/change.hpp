#pragma once

// A replay holds changes of the input. The writer and the player both apply them to a
// ReplayedInput, so the writer always knows what the player will see.

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include <fixstep/input/detail/input_state.hpp>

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
inline constexpr std::array<VerbWords, 16> verb_words{{
    {"press", Operands::id},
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
    {"at", Operands::place},
}};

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

/// The input that a replay's changes have made so far.
class ReplayedInput {
public:
    void begin_substep();
    void apply(const Change& change);

    /// The event that this kind of change would make now.
    [[nodiscard]] Happening event(Happening::Kind kind, InputId id, float amount = 0) const;

    InputState state;

private:
    struct Code {
        InputId id;
        std::int32_t code = Happening::no_code;
    };

    InputTable<Code> codes_;
    std::uint8_t modifiers_ = 0;
    Place at_;  // of the next event
};

}  // namespace fixstep::detail
