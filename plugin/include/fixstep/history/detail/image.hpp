#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <deque>
#include <type_traits>
#include <vector>

#include <fixstep/detail/cxx17.hpp>

namespace fixstep::detail {

/// A saved state, as bytes. Each array has a part of its own, so that one which grows shifts no
/// other, and two images differ only where the state does.
struct Image {
    struct Part {
        std::vector<std::uint32_t> words;  ///< Zero after `size`, and a whole number of blocks.
        std::size_t size = 0;              ///< Bytes.

        static constexpr std::size_t block_words = 32;

        /// Returns the bytes, which hold anything until they are written.
        unsigned char* resize(std::size_t bytes);
        void append(const void* data, std::size_t bytes);
    };

    std::deque<Part> parts;  // which stay where they are as more are added

    [[nodiscard]] std::size_t bytes() const;
};

/// Writes parts in turn, and reuses the image's memory.
class ImageWriter {
public:
    explicit ImageWriter(Image& image) : image_(&image) {}

    Image::Part& next_part() {
        if (next_ == image_->parts.size()) {
            image_->parts.emplace_back();
        }
        return image_->parts[next_++];
    }

    /// For append().
    Image::Part& empty_part() {
        Image::Part& part = next_part();
        part.resize(0);
        return part;
    }

    template <class T>
    void array(const T* values, std::size_t count) {
        static_assert(std::is_trivially_copyable_v<T>);
        unsigned char* bytes = next_part().resize(count * sizeof(T));
        if (count > 0) {
            std::memcpy(bytes, values, count * sizeof(T));
        }
    }

    template <class T>
    void operator()(const T& value) {
        array(&value, 1);
    }

    template <class T>
    void operator()(const std::vector<T>& values) {
        array(values.data(), values.size());
    }

private:
    Image* image_;
    std::size_t next_ = 0;
};

/// Reads parts in the order that they were written.
class ImageReader {
public:
    struct Bytes {
        const unsigned char* data;
        std::size_t size;

        void copy_to(void* target) const {
            if (size > 0) {
                std::memcpy(target, data, size);
            }
        }
    };

    explicit ImageReader(const Image& image) : image_(&image) {}

    Bytes next_part() {
        const Image::Part& part = image_->parts.at(next_++);
        return {reinterpret_cast<const unsigned char*>(part.words.data()), part.size};
    }

    template <class T>
    void operator()(T& value) {
        next_part().copy_to(&value);
    }

    template <class T>
    void operator()(std::vector<T>& values) {
        const Bytes bytes = next_part();
        values.resize(bytes.size / sizeof(T));
        bytes.copy_to(values.data());
    }

private:
    const Image* image_;
    std::size_t next_ = 0;
};

/// The words in which two images with the same number of parts differ, as their XOR. So it takes
/// either image to the other.
using Delta = std::vector<std::uint32_t>;

/// `scratch` is room to work in. Both images may be padded.
Delta delta_between(Image& a, Image& b, Delta& scratch);
void apply_delta(const Delta& delta, Image& image);

}  // namespace fixstep::detail
