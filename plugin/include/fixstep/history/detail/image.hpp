#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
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

    [[nodiscard]] std::size_t bytes() const {
        std::size_t sum = 0;
        for (const Part& part : parts) {
            sum += sizeof part + part.words.capacity() * sizeof(std::uint32_t);
        }
        return sum;
    }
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

    template <class T>
    void array(const T* values, std::size_t count) {
        static_assert(std::is_trivially_copyable_v<T>);
        const auto* bytes = reinterpret_cast<const unsigned char*>(values);
        std::copy_n(bytes, count * sizeof(T), next_part().resize(count * sizeof(T)));
    }

    /// Each is a vector, or can be copied as bytes.
    template <class... Fields>
    void operator()(const Fields&... fields) {
        (write(fields), ...);
    }

private:
    template <class T>
    void write(const T& value) {
        array(&value, 1);
    }

    template <class T>
    void write(const std::vector<T>& values) {
        array(values.data(), values.size());
    }

    Image* image_;
    std::size_t next_ = 0;
};

/// Reads parts in the order that they were written.
class ImageReader {
public:
    explicit ImageReader(const Image& image) : image_(&image) {}

    const Image::Part& next_part() { return image_->parts.at(next_++); }

    template <class... Fields>
    void operator()(Fields&... fields) {
        (read(fields), ...);
    }

private:
    template <class T>
    void read(T& value) {
        next_part().copy_to(static_cast<void*>(&value));
    }

    template <class T>
    void read(std::vector<T>& values) {
        const Image::Part& part = next_part();
        values.resize(part.size / sizeof(T));
        part.copy_to(values.data());
    }

    const Image* image_;
    std::size_t next_ = 0;
};

}  // namespace fixstep::detail
