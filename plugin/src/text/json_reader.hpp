#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "text_input.hpp"

namespace fixstep::detail {

/// Walks a JSON document of any size, one plain value at a time, and keeps none of them.
class JsonReader {
public:
    static constexpr std::size_t max_depth = 64;

    /// Longer names and values are cut to this.
    static constexpr std::size_t max_text_bytes = 1024;

    explicit JsonReader(TextInput& input) : input_(&input) {}

    /// Moves to the next string, number, true, false or null. False at the end.
    bool next();

    /// For a string, its text as UTF-8. For the others, as written.
    [[nodiscard]] const std::string& value() const { return value_; }

    /// The way to it: the names of members in lower case, and "[]" for an array.
    [[nodiscard]] const std::vector<std::string>& path() const { return path_; }

private:
    void advance() { byte_ = input_->next_byte(); }

    void skip_spaces();
    bool take(char wanted);
    [[noreturn]] void fail_expecting(const std::string& wanted) const;

    /// After a value: closes what ends there, and goes to the next value. False if there is none.
    bool leave_containers();
    bool enter_container();
    void read_name();
    void read_string();
    void read_escape();
    int read_hex();
    void read_word();

    TextInput* input_;
    int byte_ = ' ';
    std::string value_;
    std::vector<std::string> path_;
    std::string closers_;  // one for each open container
    bool started_ = false;
};

}  // namespace fixstep::detail
