#pragma once

#include <cstdint>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// A filled rectangle, in pixels.
struct FilledRect {
    float x, y, width, height;
    std::uint32_t colour;  ///< 0xRRGGBBAA
};

}  // namespace fixstep::detail
