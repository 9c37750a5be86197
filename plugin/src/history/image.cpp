#include <fixstep/history/detail/image.hpp>

#include <algorithm>
#include <array>

// A delta has, for each part: the XOR of the two sizes, a count of blocks, and those blocks. A
// block is its number, a mask with a bit for each word that differs, and the XOR of those words.

namespace fixstep::detail {
namespace {

constexpr std::size_t block_words = Image::Part::block_words;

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

/// The place of the lowest bit that is set, by a de Bruijn sequence.
std::size_t lowest_bit(std::uint32_t bits) {
    constexpr std::uint32_t sequence = 0x077CB531;
    static constexpr auto places = [] {
        std::array<std::uint8_t, 32> table{};
        for (std::uint8_t place = 0; place < 32; ++place) {
            table[(sequence << place) >> 27U] = place;
        }
        return table;
    }();
    return places[((bits & (0U - bits)) * sequence) >> 27U];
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

void Image::Part::append(const void* data, std::size_t bytes) {
    const std::size_t start = size;
    std::memcpy(resize(start + bytes) + start, data, bytes);
}

std::size_t Image::bytes() const {
    std::size_t sum = 0;
    for (const Part& part : parts) {
        sum += sizeof part + part.words.capacity() * sizeof(std::uint32_t);
    }
    return sum;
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
            for (std::uint32_t mask = *in++; mask != 0; mask &= mask - 1) {
                words[lowest_bit(mask)] ^= *in++;
            }
        }
    }
}

}  // namespace fixstep::detail
