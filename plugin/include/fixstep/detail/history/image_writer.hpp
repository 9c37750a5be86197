#pragma once

#include <algorithm>
#include <cstddef>
#include <type_traits>
#include <vector>

#include <fixstep/detail/history/image.hpp>

namespace fixstep::detail {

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

}  // namespace fixstep::detail
