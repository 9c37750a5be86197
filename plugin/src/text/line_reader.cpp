#include "line_reader.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <ios>
#include <iosfwd>
#include <istream>
#include <string>
#include <string_view>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/text/text.hpp>

namespace fixstep::detail {
namespace {

constexpr std::size_t block_bytes = std::size_t{64} * 1024;
constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

}  // namespace

LineReader::LineReader(std::istream& input, std::string_view name, std::uint64_t max_mebibytes)
    : input_(&input), name_(printable(name)), max_mebibytes_(max_mebibytes) {
    if (const auto start = input.tellg(); start != std::streampos(-1)) {
        const std::streamoff size = input.seekg(0, std::ios::end).tellg() - start;
        input.clear();
        input.seekg(start);
        file_bytes_ = static_cast<std::uint64_t>(std::max<std::streamoff>(size, 0));
        require_size();
    }
    block_ = read(block_bytes);
    if (starts_with(block_, "\xFF\xFE") || starts_with(block_, "\xFE\xFF")) {
        encoding_ = block_[0] == '\xFF' ? Encoding::utf16_little : Encoding::utf16_big;
        block_ = from_utf16(block_);
    }
    position_ = starts_with(block_, utf8_mark) ? utf8_mark.size() : 0;
}

bool LineReader::next() {
    line_.clear();
    is_ended_ = false;
    if (!has_more()) {
        return false;
    }
    ++number_;
    while (!is_ended_ && line_.size() <= max_line_bytes && has_more()) {
        const char byte = block_[position_++];
        is_ended_ = byte == '\n' || byte == '\r';
        if (!is_ended_) {
            line_ += byte;
        } else if (byte == '\r' && has_more() && block_[position_] == '\n') {
            ++position_;
        }
    }
    if (line_.size() > max_line_bytes) {
        fail_line("the line is longer than the limit of " + std::to_string(max_line_bytes) +
                  " bytes");
    }
    tidy_line();
    return is_ended_ || !line_.empty();
}

void LineReader::tidy_line() {
    // A crash can leave zeros at the end of a file, and DOS tools leave a Ctrl-Z.
    while (!is_ended_ && !line_.empty() && (line_.back() == 0 || line_.back() == 0x1A)) {
        line_.pop_back();
    }
    if (line_.find('\0') != npos) {
        fail_line("this is not text, or is UTF-16 with no byte-order mark; save it as UTF-8");
    }
    // On any line, since files get joined end to end.
    while (starts_with(line_, utf8_mark)) {
        line_.erase(0, utf8_mark.size());
    }
}

std::string LineReader::opening(std::size_t count) const {
    std::string visible;
    for (std::size_t at = position_; at < block_.size() && visible.size() < count; ++at) {
        if (std::string_view(" \t\r\n").find(block_[at]) == npos) {
            visible += block_[at];
        }
    }
    return visible;
}

std::string LineReader::all(std::uint64_t max_mebibytes) {
    max_mebibytes_ = max_mebibytes;
    require_size();
    std::string text;
    for (; has_more(); position_ = block_.size()) {
        text.append(block_, position_);
    }
    return text;
}

std::string LineReader::about_file(const std::string& cause) const {
    return name_ + ": " + cause;
}

std::string LineReader::about_line(const std::string& cause) const {
    return name_ + ", line " + std::to_string(number_) + ": " + cause;
}

void LineReader::require_size() const {
    if (std::max(file_bytes_, bytes_read_) > max_mebibytes_ * 1024 * 1024) {
        fail_file("the file is larger than the limit of " + std::to_string(max_mebibytes_) +
                  " MiB");
    }
}

bool LineReader::has_more() {
    if (position_ == block_.size()) {
        block_ = encoding_ == Encoding::bytes ? read(block_bytes) : from_utf16(read(block_bytes));
        position_ = 0;
    }
    return !block_.empty();
}

std::string LineReader::read(std::size_t count) {
    std::string bytes(count, '\0');
    input_->read(bytes.data(), static_cast<std::streamsize>(count));
    if (input_->bad()) {
        fail_file("reading failed");
    }
    bytes.resize(static_cast<std::size_t>(input_->gcount()));
    bytes_read_ += bytes.size();
    require_size();
    return bytes;
}

std::string LineReader::from_utf16(const std::string& bytes) {
    std::u16string units;
    const auto add_units = [&](const std::string& pairs) {
        const std::size_t high = encoding_ == Encoding::utf16_little ? 1 : 0;
        for (std::size_t at = 0; at + 1 < pairs.size(); at += 2) {
            units += static_cast<char16_t>(static_cast<unsigned char>(pairs[at + high]) * 256 +
                                           static_cast<unsigned char>(pairs[at + 1 - high]));
        }
    };
    add_units(bytes);
    if (!units.empty() && units.back() >= 0xD800 && units.back() < 0xDC00) {
        add_units(read(2));  // the block ends in the middle of a character
    }

    // The standard library's one conversion that isn't deprecated.
    std::string text;
    const auto convert = [&] {
        const auto utf8 = std::filesystem::path(units).u8string();
        text.assign(utf8.begin(), utf8.end());
    };
    if (error_of(convert)) {
        fail_file("it starts as UTF-16, but holds a character that isn't; save it as UTF-8");
    }
    return text;
}

}  // namespace fixstep::detail
