#include <fixstep/detail/history/delta.hpp>

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <fixstep/detail/history/image.hpp>
#include <fixstep/detail/keep/heap_bytes.hpp>

namespace fixstep::detail {
namespace {

// A delta has, for each part: the XOR of the two sizes, a count of blocks, and those blocks. A
// block is its number, a mask with a bit for each word that differs, and the XOR of those words.

constexpr std::size_t block_words = Image::block_words;
constexpr std::size_t blocks_at_a_glance = 16;  // since much of a world seldom changes
constexpr std::size_t part_heading_words = 2;
constexpr std::size_t piece_words = 2048;
constexpr std::size_t longest_block = 2 + block_words;

// With a table in place of a shift, compilers test several words at once.
constexpr std::array<std::uint32_t, block_words> bit_of_word = [] {
    std::array<std::uint32_t, block_words> bits{};
    for (std::size_t i = 0; i < block_words; ++i) {
        bits[i] = 1U << i;
    }
    return bits;
}();

/// The word of a mask's lowest bit. Each bit leaves another remainder by 37.
std::size_t first_word_in(std::uint32_t mask) {
    static constexpr std::array<unsigned char, 37> word_of_remainder = [] {
        std::array<unsigned char, 37> words{};
        for (unsigned char i = 0; i < block_words; ++i) {
            words[bit_of_word[i] % 37] = i;
        }
        return words;
    }();
    return word_of_remainder[(mask & (0 - mask)) % 37];
}

/// In the blocks from `first` to before `last`.
bool are_equal(const Image::Part& a, const Image::Part& b, std::size_t first, std::size_t last) {
    return std::equal(a.words.data() + first * block_words, a.words.data() + last * block_words,
                      b.words.data() + first * block_words);
}

/// Adds words to the end of a vector that is kept from one delta to the next.
class DeltaWriter {
public:
    explicit DeltaWriter(std::vector<std::uint32_t>& words) : words_(&words) {}

    [[nodiscard]] std::size_t size() const { return size_; }

    void add_part(const Image::Part& a, const Image::Part& b) {
        const std::size_t bytes = std::max(a.size, b.size);
        assert(a.room() >= bytes && b.room() >= bytes);
        make_room(part_heading_words);
        const std::size_t heading = size_;
        size_ += part_heading_words;

        std::uint32_t blocks = 0;
        const std::size_t end = (bytes + Image::block_bytes - 1) / Image::block_bytes;
        for (std::size_t first = 0; first < end; first += blocks_at_a_glance) {
            const std::size_t last = std::min(first + blocks_at_a_glance, end);
            if (are_equal(a, b, first, last)) {
                continue;
            }
            for (std::size_t block = first; block < last; ++block) {
                if (!are_equal(a, b, block, block + 1)) {
                    add_block(block, &a.words[block * block_words], &b.words[block * block_words]);
                    ++blocks;
                }
            }
        }
        (*words_)[heading] = static_cast<std::uint32_t>(a.size ^ b.size);
        (*words_)[heading + 1] = blocks;
    }

private:
    void make_room(std::size_t more) {
        if (words_->size() < size_ + more) {
            words_->resize(size_ + size_ / 2 + more);
        }
    }

    void add_block(std::size_t number, const std::uint32_t* a, const std::uint32_t* b) {
        std::uint32_t mask = 0;
        for (std::size_t i = 0; i < block_words; ++i) {
            mask |= bit_of_word[i] & (a[i] != b[i] ? UINT32_MAX : 0);
        }
        make_room(longest_block);
        std::uint32_t* next = words_->data() + size_;
        *next++ = static_cast<std::uint32_t>(number);
        *next++ = mask;
        for (; mask != 0; mask &= mask - 1) {
            const std::size_t word = first_word_in(mask);
            *next++ = a[word] ^ b[word];
        }
        size_ = static_cast<std::size_t>(next - words_->data());
    }

    std::vector<std::uint32_t>* words_;
    std::size_t size_ = 0;
};

/// Returns where the next block starts.
const std::uint32_t* apply_block(const std::uint32_t* block, Image::Part& part) {
    std::uint32_t* const words = &part.words[block[0] * block_words];
    const std::uint32_t* difference = block + 2;
    for (std::uint32_t mask = block[1]; mask != 0; mask &= mask - 1) {
        words[first_word_in(mask)] ^= *difference++;
    }
    return difference;
}

}  // namespace

Delta::Delta(Image& a, Image& b, std::vector<std::uint32_t>& scratch) {
    assert(a.parts.size() == b.parts.size());
    DeltaWriter writer(scratch);
    for (std::size_t i = 0; i < a.parts.size(); ++i) {
        const std::size_t room = std::max(a.parts[i].room(), b.parts[i].room());
        a.parts[i].make_room(room);
        b.parts[i].make_room(room);
        writer.add_part(a.parts[i], b.parts[i]);
    }

    pieces_.reserve((writer.size() + piece_words - 1) / piece_words);
    for (std::size_t at = 0; at < writer.size(); at += piece_words) {
        const std::size_t words = std::min(piece_words, writer.size() - at);
        pieces_.emplace_back(scratch.data() + at, scratch.data() + at + words);
        bytes_ += words * sizeof(std::uint32_t) + sizeof(Piece) + block_overhead;
    }
}

void Delta::apply_to(Image& image, std::vector<std::uint32_t>& scratch) const {
    std::size_t size = 0;
    for (const std::vector<std::uint32_t>& piece : pieces_) {
        scratch.resize(std::max(scratch.size(), size + piece.size()));
        std::copy(piece.begin(), piece.end(), scratch.data() + size);
        size += piece.size();
    }

    const std::uint32_t* next = scratch.data();
    for (Image::Part& part : image.parts) {
        part.size ^= next[0];
        assert(part.size <= part.room());
        const std::uint32_t blocks = next[1];
        next += part_heading_words;
        for (std::uint32_t i = 0; i < blocks; ++i) {
            next = apply_block(next, part);
        }
    }
    assert(next == scratch.data() + size);
}

}  // namespace fixstep::detail
