#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <string>
#include <string_view>
#include <vector>

#include <fixstep/detail/fail.hpp>

namespace fixstep::detail {

/// The bytes of a text file, with UTF-16 turned into UTF-8, and messages that say where in it.
class TextInput {
public:
    static constexpr int end_of_input = -1;

    /// Refuses input longer than `max_mebibytes`: at once, if it can seek.
    TextInput(std::istream& input, std::string_view name, std::uint64_t max_mebibytes);

    /// Every line ending comes as one '\n'.
    int next_byte();

    /// The first few visible ASCII characters, to tell a format by. Call it before reading.
    [[nodiscard]] std::string opening(std::size_t count) const;

    /// "name: cause", and "name, line 12: cause" for the line of the last byte.
    [[nodiscard]] std::string about_file(const std::string& cause) const;

    [[nodiscard]] std::string about_line(const std::string& cause) const;

    /// These throw std::runtime_error with the messages above.
    [[noreturn]] void fail_file(const std::string& cause) const { fail_input(about_file(cause)); }

    [[noreturn]] void fail_line(const std::string& cause) const { fail_input(about_line(cause)); }

private:
    enum class Encoding { bytes, utf16_little, utf16_big };

    void require_size(std::uint64_t bytes) const;
    bool fill();
    void detect_encoding();
    int next_raw();
    int next_unit();
    int next_decoded();

    std::istream* input_;
    std::string name_;
    std::uint64_t max_mebibytes_;
    std::uint64_t bytes_read_ = 0;
    std::vector<char> buffer_;
    std::size_t position_ = 0;
    Encoding encoding_ = Encoding::bytes;
    std::string decoded_;  // what is left of a UTF-16 character, last byte first
    std::uint64_t line_ = 0;
    bool at_line_start_ = true;
    bool after_return_ = false;
};

}  // namespace fixstep::detail
