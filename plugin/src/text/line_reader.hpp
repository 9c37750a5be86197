#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <string>
#include <string_view>
#include <vector>

namespace fixstep::detail {

/// The lines of a text file as UTF-8, however it was saved: UTF-8, UTF-16 or Latin-1, with or
/// without a byte-order mark, and with any line ending. It holds one line at a time.
class LineReader {
public:
    static constexpr std::size_t max_line_bytes = std::size_t{64} * 1024;

    /// Refuses input longer than `max_mebibytes`: at once, if it can seek.
    LineReader(std::istream& input, std::string_view name, std::uint64_t max_mebibytes);

    /// Moves to the next line. False at the end.
    bool next();

    [[nodiscard]] std::string_view line() const { return line_; }

    /// False for a last line with no line ending.
    [[nodiscard]] bool line_is_ended() const { return ended_; }

    /// "name: cause", and "name, line 12: cause".
    [[nodiscard]] std::string about_file(const std::string& cause) const;
    [[nodiscard]] std::string about_line(const std::string& cause) const;

    /// These throw std::runtime_error with the messages above.
    [[noreturn]] void fail_file(const std::string& cause) const;
    [[noreturn]] void fail_line(const std::string& cause) const;

private:
    enum class Encoding { bytes, utf16_little, utf16_big };
    static constexpr int end_of_input = -1;

    void require_size(std::uint64_t bytes) const;
    bool fill();
    void detect_encoding();
    int next_byte();
    int next_unit();
    void append_unit(int unit);
    void tidy_line();

    std::istream* input_;
    std::string name_;
    std::uint64_t max_mebibytes_;
    std::uint64_t bytes_read_ = 0;
    std::vector<char> buffer_;
    std::size_t position_ = 0;
    Encoding encoding_ = Encoding::bytes;
    std::string line_;
    std::uint64_t number_ = 0;
    unsigned high_surrogate_ = 0;
    bool ended_ = false;
    bool after_return_ = false;
};

}  // namespace fixstep::detail
