#pragma once

#include <cstdint>
#include <vector>

#include <fixstep/history/detail/image.hpp>

namespace fixstep::detail {

/// The words in which two images with the same number of parts differ, as their XOR. So it takes
/// either image to the other.
using Delta = std::vector<std::uint32_t>;

/// `scratch` is room to work in. Both images may be padded.
Delta delta_between(Image& a, Image& b, Delta& scratch);
void apply_delta(const Delta& delta, Image& image);

}  // namespace fixstep::detail
