#include "text_input.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <ios>
#include <iosfwd>
#include <istream>
#include <string>
#include <string_view>
#include <utility>

#include <fixstep/text/detail/text.hpp>

#include "utf8.hpp"

namespace fixstep::detail {

TextInput::TextInput(std::istream& input, std::string_view name, std::uint64_t max_mebibytes)
    : input_(&input), name_(printable(name)), max_mebibytes_(max_mebibytes) {
    if (const auto start = input.tellg(); start != std::streampos(-1)) {
        const std::streamoff size = input.seekg(0, std::ios::end).tellg() - start;
        input.clear();
        input.seekg(start);
        require_size(static_cast<std::uint64_t>(std::max<std::streamoff>(size, 0)));
    }
    fill();
    detect_encoding();
}

int TextInput::next_byte() {
    int byte = next_decoded();
    if (after_return_ && byte == '\n') {
        byte = next_decoded();
    }
    after_return_ = byte == '\r';
    byte = after_return_ ? '\n' : byte;
    line_ += std::exchange(at_line_start_, byte == '\n') ? 1U : 0U;
    return byte;
}

std::string TextInput::opening(std::size_t count) const {
    std::string visible;
    for (auto at = buffer_.begin(); at != buffer_.end() && visible.size() < count; ++at) {
        if (*at > ' ' && *at < 0x7F) {
            visible += *at;
        }
    }
    return visible;
}

std::string TextInput::about_file(const std::string& cause) const {
    return name_ + ": " + cause;
}

std::string TextInput::about_line(const std::string& cause) const {
    return name_ + ", line " + std::to_string(line_) + ": " + cause;
}

void TextInput::require_size(std::uint64_t bytes) const {
    if (bytes > max_mebibytes_ * 1024 * 1024) {
        fail_file("the file is larger than the limit of " + std::to_string(max_mebibytes_) +
                  " MiB");
    }
}

bool TextInput::fill() {
    buffer_.resize(std::size_t{64} * 1024);
    input_->read(buffer_.data(), static_cast<std::streamsize>(buffer_.size()));
    if (input_->bad()) {
        fail_file("reading failed");
    }
    buffer_.resize(static_cast<std::size_t>(input_->gcount()));
    position_ = 0;
    bytes_read_ += buffer_.size();
    require_size(bytes_read_);
    return !buffer_.empty();
}

// With no byte-order mark, UTF-16 shows by the zero half of its first character.
void TextInput::detect_encoding() {
    const std::string_view start(buffer_.data(), buffer_.size());
    if (start.size() < 2) {
        return;
    }
    if (starts_with(start, "\xFF\xFE") || (start[0] != 0 && start[1] == 0)) {
        encoding_ = Encoding::utf16_little;
    } else if (starts_with(start, "\xFE\xFF") || (start[0] == 0 && start[1] != 0)) {
        encoding_ = Encoding::utf16_big;
    }
}

int TextInput::next_raw() {
    if (position_ == buffer_.size() && !fill()) {
        return end_of_input;
    }
    return static_cast<unsigned char>(buffer_[position_++]);
}

int TextInput::next_unit() {
    const int first = next_raw();
    if (encoding_ == Encoding::bytes || first == end_of_input) {
        return first;
    }
    const int second = next_raw();
    if (second == end_of_input) {
        return end_of_input;
    }
    return encoding_ == Encoding::utf16_little ? first + second * 256 : first * 256 + second;
}

int TextInput::next_decoded() {
    if (encoding_ == Encoding::bytes) {
        return next_raw();
    }
    if (decoded_.empty()) {
        int unit = next_unit();
        if (unit == end_of_input) {
            return unit;
        }
        const int high = is_high_surrogate(unit) ? std::exchange(unit, next_unit()) : 0;
        append_utf16(decoded_, high, unit);
        std::reverse(decoded_.begin(), decoded_.end());
    }
    const auto byte = static_cast<unsigned char>(decoded_.back());
    decoded_.pop_back();
    return byte;
}

}  // namespace fixstep::detail
