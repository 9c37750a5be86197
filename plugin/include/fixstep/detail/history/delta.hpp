#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <fixstep/detail/history/image.hpp>

namespace fixstep::detail {

/// The words in which two images with the same number of parts differ, as their XOR. So it takes
/// either image to the other.
class Delta {
public:
    Delta() = default;

    /// `scratch` is room to work in. Both images get the same room, so that later neither needs
    /// more.
    Delta(Image& a, Image& b, std::vector<std::uint32_t>& scratch);

    /// It allocates nothing, given the scratch that it was made with.
    void apply_to(Image& image, std::vector<std::uint32_t>& scratch) const;

    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    using Piece = std::vector<std::uint32_t>;

    // Large blocks of many sizes would leave holes in the heap that no later one fits.
    std::vector<Piece> pieces_;
    std::size_t bytes_ = 0;
};

}  // namespace fixstep::detail
