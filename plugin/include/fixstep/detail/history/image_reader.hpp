#pragma once

#include <cstddef>
#include <vector>

#include <fixstep/detail/history/image.hpp>

namespace fixstep::detail {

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
        part.copy_to(static_cast<void*>(values.data()));
    }

    const Image* image_;
    std::size_t next_ = 0;
};

}  // namespace fixstep::detail
