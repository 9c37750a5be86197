#include "panel.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <fixstep/detail/inspector/filled_rect.hpp>
#include <fixstep/detail/text/text.hpp>

#include "font.hpp"
#include "frame_graph.hpp"

namespace fixstep::detail {

std::vector<FilledRect> draw_panel(unsigned width, const std::string& status,
                                   const FrameGraph& graph, const std::string& notice) {
    constexpr std::uint32_t plain = 0xE8E6E0FF;
    constexpr std::uint32_t bright = 0xFAC850FF;
    constexpr std::uint32_t background = 0x0E0E18C8;
    constexpr std::size_t columns = 47;
    const float zoom = width >= 600 ? 2 : 1;
    std::vector<FilledRect> rects{{0, 0, zoom * (6 * columns + 8), 0, background}};
    float y = 4 * zoom;
    const auto write = [&](std::string text, std::uint32_t colour) {
        while (!text.empty()) {
            const std::size_t end = text.size() > columns ? text.rfind(' ', columns) : npos;
            draw_text(text.substr(0, end), 4 * zoom, y, zoom, colour, rects);
            text.erase(0, end == npos ? npos : end + 1);
            y += 9 * zoom;
        }
    };

    write(std::to_string(std::lround(graph.fps())) + " fps  " + status, bright);
    write(graph.longest(), plain);
    graph.draw({4 * zoom, y, zoom * 6 * columns, 28 * zoom, 0}, rects);
    y += 30 * zoom;
    write("F1 hide  F2 pause  F3 one substep  F4 slow", plain);
    write("F5 hitch  F6 back  F7 forward  Shift: 10 times", plain);
    write(notice, bright);
    rects.front().height = y + 2 * zoom;
    return rects;
}

}  // namespace fixstep::detail
