#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <string>
#include <string_view>

#include <fixstep/detail/base/fail.hpp>

namespace fixstep::detail {

/// The lines of a text file, with any line ending, and messages that say where in it. UTF-16 is
/// known by its byte-order mark, and comes as UTF-8. All other bytes come as they are.
class LineReader {
public:
    static constexpr std::size_t max_line_bytes = std::size_t{64} * 1024;

    /// Refuses input longer than `max_mebibytes`: at once, if it can seek.
    LineReader(std::istream& input, std::string_view name, std::uint64_t max_mebibytes);

    /// Moves to the next line. False at the end.
    bool next();

    [[nodiscard]] std::string_view line() const { return line_; }

    /// False for a last line with no line ending.
    [[nodiscard]] bool line_is_ended() const { return is_ended_; }

    // For a format that has no lines. Call these in place of next().

    /// The first few characters that aren't white space, to tell a format by.
    [[nodiscard]] std::string opening(std::size_t count) const;

    /// The whole text, under a lower limit.
    std::string all(std::uint64_t max_mebibytes);

    /// "name: cause", and "name, line 12: cause".
    [[nodiscard]] std::string about_file(const std::string& cause) const;
    [[nodiscard]] std::string about_line(const std::string& cause) const;

    /// These throw std::runtime_error with the messages above.
    [[noreturn]] void fail_file(const std::string& cause) const { fail_input(about_file(cause)); }
    [[noreturn]] void fail_line(const std::string& cause) const { fail_input(about_line(cause)); }

private:
    enum class Encoding { bytes, utf16_little, utf16_big };

    void require_size() const;
    std::string read(std::size_t count);
    std::string from_utf16(const std::string& bytes);

    /// Reads on if the block is used up. False at the end.
    bool has_more();
    void tidy_line();

    std::istream* input_;
    std::string name_;
    std::uint64_t max_mebibytes_;
    std::uint64_t file_bytes_ = 0;  // 0 for a pipe
    std::uint64_t bytes_read_ = 0;
    Encoding encoding_ = Encoding::bytes;
    std::string block_;
    std::size_t position_ = 0;  // in the block
    std::string line_;
    std::uint64_t number_ = 0;
    bool is_ended_ = false;
};

}  // namespace fixstep::detail
