#include "words.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fixstep/detail/input/input_id.hpp>
#include <fixstep/detail/text/numbers.hpp>
#include <fixstep/detail/text/text.hpp>

namespace fixstep::detail {
namespace {

struct DeviceWords {
    Device device;
    std::string_view prefix;
    std::string_view names;  // in the order of their codes, each followed by a space
};

constexpr std::array<DeviceWords, 3> device_words{{
    {Device::key, "key:",
     "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Num0 Num1 Num2 Num3 Num4 Num5 Num6 Num7 "
     "Num8 Num9 Escape LControl LShift LAlt LSystem RControl RShift RAlt RSystem Menu LBracket "
     "RBracket Semicolon Comma Period Apostrophe Slash Backslash Grave Equal Hyphen Space Enter "
     "Backspace Tab PageUp PageDown End Home Insert Delete Add Subtract Multiply Divide Left Right "
     "Up Down Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 F1 "
     "F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 Pause "},
    {Device::mouse, "mouse:", "Left Right Middle Extra1 Extra2 "},
    {Device::wheel, "wheel:", "Vertical Horizontal "},
}};

/// The first code and name for which `wanted(code, name)` holds.
template <class Wanted>
std::optional<std::pair<std::int32_t, std::string_view>> find_name(std::string_view names,
                                                                   Wanted wanted) {
    for (std::int32_t code = 0; !names.empty(); ++code) {
        const std::string_view name = names.substr(0, names.find(' '));
        if (wanted(code, name)) {
            return std::pair(code, name);
        }
        names.remove_prefix(name.size() + 1);
    }
    return std::nullopt;
}

}  // namespace

std::string id_text(InputId id) {
    if (id.device == Device::joystick) {
        const auto code = static_cast<std::uint32_t>(id.code);
        return "joystick" + std::to_string(code / InputId::codes_a_joystick) + ":" +
               std::to_string(code % InputId::codes_a_joystick);
    }
    for (const DeviceWords& words : device_words) {
        if (words.device == id.device) {
            const auto found =
                find_name(words.names, [&](std::int32_t code, auto) { return code == id.code; });
            return std::string(words.prefix) +
                   (found ? std::string(found->second) : std::to_string(id.code));
        }
    }
    return std::to_string(id.code);
}

std::optional<InputId> parse_id(std::string_view text) {
    const std::string lower = lower_case(text);
    const auto colon = lower.find(':');
    const std::string rest = colon == npos ? lower : lower.substr(colon + 1);
    const auto number = parse_integer<std::int32_t>(rest);
    if (colon == npos) {
        return number ? std::optional<InputId>(*number) : std::nullopt;
    }
    if (constexpr std::string_view prefix = "joystick"; starts_with(lower, prefix)) {
        const auto joystick =
            parse_integer<std::uint32_t>(lower.substr(prefix.size(), colon - prefix.size()));
        const auto code = parse_integer<std::uint8_t>(rest);
        if (joystick && code && *joystick <= UINT32_MAX / InputId::codes_a_joystick) {
            return InputId(Device::joystick, static_cast<std::int32_t>(
                                                 *joystick * InputId::codes_a_joystick + *code));
        }
    }
    for (const DeviceWords& words : device_words) {
        if (starts_with(lower, words.prefix)) {
            const auto found = find_name(words.names, [&](auto, std::string_view name) {
                return name.size() == rest.size() && lower_case(name) == rest;
            });
            if (found || number) {
                return InputId(words.device, found ? found->first : *number);
            }
        }
    }
    return std::nullopt;
}

std::vector<std::string> note_pieces(std::string_view note) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::vector<std::string> pieces;
    while (!note.empty()) {
        std::string piece = "\"";
        for (; !note.empty() && piece.size() < 60; note.remove_prefix(1)) {
            const auto byte = static_cast<unsigned char>(note.front());
            const bool more_space = byte == ' ' && piece.back() == ' ';
            if (byte < ' ' || byte > '~' || byte == '"' || byte == '\\' || byte == '=' ||
                more_space) {
                piece += {'\\', 'x', hex[byte / 16U], hex[byte % 16U]};
            } else {
                piece += note.front();
            }
        }
        pieces.push_back(piece + '"');
    }
    return pieces;
}

std::optional<std::string> parse_note_piece(std::string_view text) {
    if (text.size() < 2 || text.front() != '"' || text.back() != '"') {
        return std::nullopt;
    }
    std::string piece;
    for (text = text.substr(1, text.size() - 2); !text.empty();) {
        if (text.front() != '\\') {
            piece += text.front();
            text.remove_prefix(1);
            continue;
        }
        const auto byte = text.size() >= 4 && (text[1] == 'x' || text[1] == 'X')
                              ? parse_integer<std::uint8_t>(text.substr(2, 2), 16)
                              : std::nullopt;
        if (!byte) {
            return std::nullopt;
        }
        piece += static_cast<char>(*byte);
        text.remove_prefix(4);
    }
    return piece;
}

}  // namespace fixstep::detail
