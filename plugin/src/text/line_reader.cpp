#include "line_reader.hpp"

#include <algorithm>
#include <utility>

#include <fixstep/detail/fail.hpp>

#include "text.hpp"
#include "utf8.hpp"

namespace fixstep::detail {

LineReader::LineReader(std::istream& input, std::string_view name, std::uint64_t max_mebibytes)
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

void LineReader::require_size(std::uint64_t bytes) const {
    if (bytes > max_mebibytes_ * 1024 * 1024) {
        fail_file("the file is larger than the limit of " + std::to_string(max_mebibytes_) +
                  " MiB");
    }
}

bool LineReader::fill() {
    buffer_.resize(max_line_bytes);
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
void LineReader::detect_encoding() {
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

int LineReader::next_byte() {
    if (position_ == buffer_.size() && !fill()) {
        return end_of_input;
    }
    return static_cast<unsigned char>(buffer_[position_++]);
}

int LineReader::next_unit() {
    const int first = next_byte();
    if (encoding_ == Encoding::bytes || first == end_of_input) {
        return first;
    }
    const int second = next_byte();
    if (second == end_of_input) {
        return end_of_input;
    }
    return encoding_ == Encoding::utf16_little ? first + second * 256 : first * 256 + second;
}

void LineReader::append_unit(int unit) {
    if (encoding_ == Encoding::bytes) {
        line_ += static_cast<char>(unit);
        return;
    }
    constexpr unsigned replacement = 0xFFFD;
    const auto code = static_cast<unsigned>(unit);
    const bool is_high = code >= 0xD800 && code < 0xDC00;
    const bool is_low = code >= 0xDC00 && code < 0xE000;
    const unsigned high = std::exchange(high_surrogate_, is_high ? code : 0);
    if (high != 0 && is_low) {
        line_.resize(line_.size() - 3);  // the replacement that stood in for the first half
        append_utf8(line_, 0x10000 + (high - 0xD800) * 0x400 + (code - 0xDC00));
    } else {
        append_utf8(line_, is_high || is_low ? replacement : code);
    }
}

bool LineReader::next() {
    line_.clear();
    high_surrogate_ = 0;
    ++number_;
    int unit = next_unit();
    if (after_return_ && unit == '\n') {
        unit = next_unit();
    }
    for (; unit != end_of_input && unit != '\n' && unit != '\r'; unit = next_unit()) {
        append_unit(unit);
        if (line_.size() > max_line_bytes) {
            fail_line("the line is longer than the limit of " + std::to_string(max_line_bytes) +
                      " bytes");
        }
    }
    after_return_ = unit == '\r';
    ended_ = unit != end_of_input;
    tidy_line();
    return ended_ || !line_.empty();
}

void LineReader::tidy_line() {
    // A crash can leave zeros at the end of a file, and DOS tools leave a Ctrl-Z.
    while (!ended_ && !line_.empty() && (line_.back() == 0 || line_.back() == 0x1A)) {
        line_.pop_back();
    }
    if (line_.find('\0') != std::string::npos) {
        fail_line("this is not text in UTF-8, UTF-16 or Latin-1");
    }
    // On any line, since files get joined end to end.
    while (starts_with(line_, "\xEF\xBB\xBF")) {
        line_.erase(0, 3);
    }
    if (!is_utf8(line_)) {
        for (const char byte : std::exchange(line_, {})) {
            append_utf8(line_, static_cast<unsigned char>(byte));
        }
    }
}

std::string LineReader::about_file(const std::string& cause) const {
    return name_ + ": " + cause;
}

std::string LineReader::about_line(const std::string& cause) const {
    return name_ + ", line " + std::to_string(number_) + ": " + cause;
}

void LineReader::fail_file(const std::string& cause) const {
    fail_input(about_file(cause));
}

void LineReader::fail_line(const std::string& cause) const {
    fail_input(about_line(cause));
}

}  // namespace fixstep::detail
