#include "json_reader.hpp"

#include <string>
#include <string_view>
#include <utility>

#include <fixstep/text/detail/text.hpp>

#include "text_input.hpp"
#include "utf8.hpp"

namespace fixstep::detail {

bool JsonReader::next() {
    if (std::exchange(started_, true) && !leave_containers()) {
        return false;
    }
    while (enter_container()) {
        if (take(closers_.back())) {  // it is empty
            closers_.pop_back();
            path_.pop_back();
            if (!leave_containers()) {
                return false;
            }
        } else if (closers_.back() == '}') {
            read_name();
        }
    }
    if (take('"')) {
        read_string();
    } else {
        read_word();
    }
    return true;
}

// Outside a string, a byte above ASCII can only be a byte-order mark or a no-break space.
void JsonReader::skip_spaces() {
    while (byte_ != TextInput::end_of_input && (byte_ <= ' ' || byte_ > 0x7F)) {
        advance();
    }
}

bool JsonReader::take(char wanted) {
    skip_spaces();
    if (byte_ != wanted) {
        return false;
    }
    advance();
    return true;
}

void JsonReader::fail_expecting(const std::string& wanted) const {
    if (byte_ == TextInput::end_of_input) {
        input_->fail_line("the JSON is cut short");
    }
    input_->fail_line("the JSON has " + in_quotes(as_utf8({static_cast<char>(byte_)})) + " where " +
                      wanted + " belongs");
}

bool JsonReader::leave_containers() {
    while (!closers_.empty()) {
        if (take(',')) {
            if (closers_.back() == '}') {
                read_name();
            }
            return true;
        }
        if (!take(closers_.back())) {
            fail_expecting(std::string(", or ") + closers_.back());
        }
        closers_.pop_back();
        path_.pop_back();
    }
    skip_spaces();
    if (byte_ != TextInput::end_of_input) {
        fail_expecting("the end of the file");
    }
    return false;
}

bool JsonReader::enter_container() {
    const bool is_array = take('[');
    if (!is_array && !take('{')) {
        return false;
    }
    if (closers_.size() == max_depth) {
        input_->fail_line("the JSON is nested deeper than the limit of " +
                          std::to_string(max_depth));
    }
    closers_ += is_array ? ']' : '}';
    path_.emplace_back("[]");
    return true;
}

void JsonReader::read_name() {
    if (!take('"')) {
        fail_expecting("a name in quotes");
    }
    read_string();
    path_.back() = lower_case(value_);
    if (!take(':')) {
        fail_expecting("a colon");
    }
}

void JsonReader::read_string() {
    value_.clear();
    while (byte_ != '"') {
        if (byte_ == TextInput::end_of_input) {
            fail_expecting("a quote");
        } else if (byte_ == '\\') {
            read_escape();
        } else {
            value_ += static_cast<char>(byte_);
            advance();
        }
        if (value_.size() > max_text_bytes) {
            value_.resize(max_text_bytes);
        }
    }
    advance();
    value_ = as_utf8(std::move(value_));
}

void JsonReader::read_escape() {
    int high = 0;
    do {
        advance();
        const int letter = byte_ >= 'A' && byte_ <= 'Z' ? byte_ - 'A' + 'a' : byte_;
        const auto simple = std::string_view("\"\\/bfnrt").find(static_cast<char>(letter));
        if (simple == npos && letter != 'u') {
            fail_expecting("an escape such as \\n");
        }
        const int unit = simple == npos ? read_hex() : "\"\\/\b\f\n\r\t"[simple];
        advance();
        if (high == 0 && is_high_surrogate(unit) && byte_ == '\\') {
            high = unit;
        } else {
            append_utf16(value_, std::exchange(high, 0), unit);
        }
    } while (high != 0);
}

int JsonReader::read_hex() {
    int unit = 0;
    for (int i = 0; i < 4; ++i) {
        advance();
        const auto digit = std::string_view("0123456789abcdef")
                               .find(lower_case(std::string(1, static_cast<char>(byte_))));
        if (digit == npos) {
            fail_expecting("a hexadecimal digit");
        }
        unit = 16 * unit + static_cast<int>(digit);
    }
    return unit;
}

void JsonReader::read_word() {
    value_.clear();
    for (; byte_ > ' ' && byte_ < 0x7F &&
           std::string_view(",:[]{}\"").find(static_cast<char>(byte_)) == npos;
         advance()) {
        if (value_.size() == max_text_bytes) {
            fail_expecting("the end of a number");
        }
        value_ += static_cast<char>(byte_);
    }
    if (value_.empty()) {
        fail_expecting("a value");
    }
}

}  // namespace fixstep::detail
