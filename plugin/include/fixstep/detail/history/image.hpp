#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// A saved state, as bytes. Each array has a part of its own, so that one which grows shifts no
/// other, and two images differ only where the state does.
struct Image {
    /// Two images are compared a block at a time.
    static constexpr std::size_t block_words = 32;
    static constexpr std::size_t block_bytes = block_words * sizeof(std::uint32_t);

    struct Part {
        std::vector<std::uint32_t> words;  ///< Zero after `size`, and a whole number of blocks.
        std::size_t size = 0;              ///< Bytes.

        /// Never shrinks it, so that a size which wavers allocates nothing.
        void make_room(std::size_t bytes);

        [[nodiscard]] std::size_t room() const { return words.size() * sizeof(std::uint32_t); }

        /// Returns the bytes, which hold anything until they are written.
        unsigned char* resize(std::size_t bytes);

        [[nodiscard]] const unsigned char* data() const {
            return reinterpret_cast<const unsigned char*>(words.data());
        }
        void copy_to(void* target) const {
            std::copy_n(data(), size, static_cast<unsigned char*>(target));
        }
    };

    std::vector<Part> parts;

    [[nodiscard]] std::size_t bytes() const;
};

}  // namespace fixstep::detail
