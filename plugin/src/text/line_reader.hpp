#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "text_input.hpp"

namespace fixstep::detail {

/// The lines of a text file as UTF-8, however it was saved: UTF-8, UTF-16 or Latin-1, with or
/// without a byte-order mark, and with any line ending. It holds one line at a time.
class LineReader : public TextInput {
public:
    static constexpr std::size_t max_line_bytes = std::size_t{64} * 1024;

    using TextInput::TextInput;

    /// Moves to the next line. False at the end.
    bool next();

    [[nodiscard]] std::string_view line() const { return line_; }

    /// False for a last line with no line ending.
    [[nodiscard]] bool line_is_ended() const { return ended_; }

private:
    void tidy_line();

    std::string line_;
    bool ended_ = false;
};

}  // namespace fixstep::detail
