#include <fixstep/detail/history/image.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace fixstep::detail {

void Image::Part::make_room(std::size_t bytes) {
    const std::size_t blocks = (bytes + block_bytes - 1) / block_bytes;
    const std::size_t needed = blocks * block_words;
    if (needed > words.capacity()) {
        words.reserve(needed + needed / 8);
    }
    if (needed > words.size()) {
        words.resize(needed);
    }
}

unsigned char* Image::Part::resize(std::size_t bytes) {
    make_room(bytes);
    auto* start = reinterpret_cast<unsigned char*>(words.data());
    if (bytes < size) {
        std::memset(start + bytes, 0, size - bytes);
    }
    size = bytes;
    return start;
}

std::size_t Image::bytes() const {
    std::size_t sum = 0;
    for (const Part& part : parts) {
        sum += sizeof part + part.words.capacity() * sizeof(std::uint32_t);
    }
    return sum;
}

}  // namespace fixstep::detail
