#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <fixstep/detail/inspector/filled_rect.hpp>

namespace fixstep::detail {

/// Adds one line in a built-in font of capitals. Each takes 6 by 7 dots of `zoom` pixels.
void draw_text(const std::string& text, float x, float y, float zoom, std::uint32_t colour,
               std::vector<FilledRect>& rects);

}  // namespace fixstep::detail
