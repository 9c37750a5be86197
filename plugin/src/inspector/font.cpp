#include "font.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <fixstep/detail/inspector/filled_rect.hpp>
#include <fixstep/detail/text/text.hpp>

namespace fixstep::detail {
namespace {

constexpr std::string_view font_letters = "abcdefghijklmnopqrstuvwxyz0123456789.,:'-\"";

/// A byte for each of seven rows, from the top. Its five low bits are the dots.
constexpr std::array<std::uint64_t, font_letters.size()> font_dots{
    0x0E11111F111111, 0x1E11111E11111E, 0x0E11101010110E, 0x1E11111111111E, 0x1F10101E10101F,
    0x1F10101E101010, 0x0E11101711110F, 0x1111111F111111, 0x0E04040404040E, 0x0702020202120C,
    0x11121418141211, 0x1010101010101F, 0x111B1515111111, 0x11191513111111, 0x0E11111111110E,
    0x1E11111E101010, 0x0E11111115120D, 0x1E11111E141211, 0x0F10100E01011E, 0x1F040404040404,
    0x1111111111110E, 0x11111111110A04, 0x1111111515150A, 0x11110A040A1111, 0x11110A04040404,
    0x1F01020408101F, 0x0E11131519110E, 0x040C040404040E, 0x0E11010204081F, 0x1E01010E01011E,
    0x02060A121F0202, 0x1F101E0101110E, 0x0608101E11110E, 0x1F010204080808, 0x0E11110E11110E,
    0x0E11110F01020C, 0x00000000000C0C, 0x000000000C0408, 0x000C0C000C0C00, 0x04040800000000,
    0x0000001F000000, 0x0A0A0000000000};

}  // namespace

void draw_text(const std::string& text, float x, float y, float zoom, std::uint32_t colour,
               std::vector<FilledRect>& rects) {
    for (const char letter : lower_case(text)) {
        const std::size_t place = font_letters.find(letter);
        for (unsigned dot = 0; place != npos && dot < 35; ++dot) {
            const unsigned row = dot / 5;
            const unsigned column = dot % 5;
            if ((font_dots.at(place) >> (8 * (6 - row) + 4 - column)) % 2 == 1) {
                rects.push_back({x + zoom * static_cast<float>(column),
                                 y + zoom * static_cast<float>(row), zoom, zoom, colour});
            }
        }
        x += 6 * zoom;
    }
}

}  // namespace fixstep::detail
