#include <fixstep/history/detail/image.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include <fixstep/history/detail/delta.hpp>

// A delta has, for each part: the XOR of the two sizes, a count of blocks, and those blocks. A
// block is its number, a mask with a bit for each word that differs, and the XOR of those words.

namespace fixstep::detail {
namespace {

constexpr std::size_t block_words = 32;

/// Never shrinks it, so that a size which wavers allocates nothing.
void make_room(Image::Part& part, std::size_t bytes) {
    const std::size_t block_bytes = block_words * sizeof(std::uint32_t);
    const std::size_t words = (bytes + block_bytes - 1) / block_bytes * block_words;
    if (words > part.words.capacity()) {
        part.words.reserve(words + words / 8);
    }
    part.words.resize(std::max(words, part.words.size()));
}

/// Returns the end of what it wrote. It has no branch on a word, which would be hard to predict.
std::uint32_t* add_block(const std::uint32_t* a, const std::uint32_t* b, std::uint32_t* out) {
    std::uint32_t* mask = out++;
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < block_words; ++i) {
        const std::uint32_t difference = a[i] ^ b[i];
        const std::uint32_t differs = difference != 0 ? 1 : 0;
        *out = difference;
        out += differs;
        bits |= differs << i;
    }
    *mask = bits;
    return out;
}

}  // namespace

unsigned char* Image::Part::resize(std::size_t bytes) {
    make_room(*this, bytes);
    auto* data = reinterpret_cast<unsigned char*>(words.data());
    if (bytes < size) {
        std::fill(data + bytes, data + size, 0);
    }
    size = bytes;
    return data;
}

Delta delta_between(Image& a, Image& b, Delta& scratch) {
    std::size_t used = 0;
    for (std::size_t i = 0; i < a.parts.size(); ++i) {
        Image::Part& first = a.parts[i];
        Image::Part& second = b.parts[i];
        const std::size_t bytes = std::max(first.size, second.size);
        make_room(first, bytes);
        make_room(second, bytes);

        const std::size_t start = used;
        used += 2;
        scratch.resize(std::max(scratch.size(), used));
        std::uint32_t blocks = 0;
        for (std::size_t word = 0; word * sizeof(std::uint32_t) < bytes; word += block_words) {
            const std::uint32_t* from = &first.words[word];
            const std::uint32_t* to = &second.words[word];
            if (std::equal(from, from + block_words, to)) {
                continue;
            }
            if (scratch.size() < used + block_words + 2) {
                scratch.resize(used + used / 2 + block_words + 2);
            }
            scratch[used] = static_cast<std::uint32_t>(word / block_words);
            used =
                static_cast<std::size_t>(add_block(from, to, &scratch[used + 1]) - scratch.data());
            ++blocks;
        }
        scratch[start] = static_cast<std::uint32_t>(first.size ^ second.size);
        scratch[start + 1] = blocks;
    }
    return {scratch.data(), scratch.data() + used};
}

void apply_delta(const Delta& delta, Image& image) {
    const std::uint32_t* in = delta.data();
    for (Image::Part& part : image.parts) {
        part.size ^= *in++;
        make_room(part, part.size);
        for (std::uint32_t blocks = *in++; blocks > 0; --blocks) {
            std::uint32_t* words = &part.words[*in++ * block_words];
            for (std::uint32_t mask = *in++; mask != 0; mask >>= 1U, ++words) {
                *words ^= *in * (mask % 2);
                in += mask % 2;
            }
        }
    }
}

}  // namespace fixstep::detail
