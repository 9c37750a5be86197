#include "capframex_json.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fixstep/detail/base/seconds.hpp>
#include <fixstep/detail/loop/limits.hpp>
#include <fixstep/detail/text/numbers.hpp>
#include <fixstep/detail/text/text.hpp>
#include <fixstep/testing/capture.hpp>

#include "../base/number_text.hpp"
#include "../text/line_reader.hpp"
#include "capture_limits.hpp"

#if __has_include(<nlohmann/json.hpp>)

#include <nlohmann/json.hpp>

namespace fixstep::detail {
namespace {

/// Takes the values from nlohmann-json's parser one at a time, and keeps only the frames.
class CapFrameXValues {
public:
    explicit CapFrameXValues(const LineReader& file) : file_(&file) {}

    bool start_object(std::size_t /*size*/) { return enter(); }
    bool start_array(std::size_t /*size*/) { return enter(); }
    bool end_object() { return leave(); }
    bool end_array() { return leave(); }
    bool key(const std::string& name) {
        path_.back() = lower_case(name);
        return true;
    }

    bool number_float(double value, const std::string& /*text*/) { return number(value); }
    bool number_integer(std::int64_t value) { return number(static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return number(static_cast<double>(value)); }
    bool null() { return word("null"); }
    bool boolean(bool value) { return word(value ? "true" : "false"); }
    bool string(const std::string& text) {
        if (is_at({"info", "processname"})) {
            capture_.stream = printable(text);
        }
        const auto in_digits = is_frame() ? parse_number(text) : std::nullopt;
        return in_digits ? number(in_digits->value) : word(text);
    }

    /// JSON text has none.
    template <class Bytes>
    static bool binary(const Bytes& /*bytes*/) {
        return true;
    }

    [[nodiscard]] bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                                   const std::exception& error) const {
        const std::string_view cause = error.what();  // it starts with an id in brackets
        file_->fail_file("the JSON is damaged or cut short:" +
                         printable(cause.substr(cause.find(']') + 1, 200)));
    }

    testing::Capture finish() {
        if (capture_.frames.empty()) {
            file_->fail_file(
                "this JSON has no frames; CapFrameX keeps them in "
                "Runs[].CaptureData.MsBetweenPresents");
        }
        if (missing_ > 0) {
            capture_.warnings.push_back(
                file_->about_file("frames with no time are left out: " + std::to_string(missing_)));
        }
        return std::move(capture_);
    }

private:
    [[nodiscard]] bool is_at(std::initializer_list<std::string_view> way) const {
        return std::equal(way.begin(), way.end(), path_.begin(), path_.end());
    }

    [[nodiscard]] bool is_frame() const {
        return is_at({"runs", "[]", "capturedata", "msbetweenpresents", "[]"});
    }

    [[noreturn]] void fail_frame(const std::string& cause) const {
        file_->fail_file("value " + std::to_string(capture_.frames.size() + missing_ + 1) +
                         " of MsBetweenPresents is " + cause);
    }

    bool enter() {
        if (is_frame()) {
            fail_frame("not a number");
        }
        if (path_.size() == max_json_depth) {
            file_->fail_file("the JSON is nested deeper than the limit of " +
                             std::to_string(max_json_depth));
        }
        path_.emplace_back("[]");
        return true;
    }

    bool leave() {
        path_.pop_back();
        return true;
    }

    bool number(double milliseconds) {
        if (is_frame()) {
            if (!duration_range.contains(milliseconds)) {
                fail_frame(number_text(milliseconds) + " ms, but a frame must last " +
                           duration_range.text());
            }
            keep_frame(capture_.frames, from_milliseconds(milliseconds), *file_);
        }
        return true;
    }

    bool word(const std::string& text) {
        if (is_frame()) {
            if (lower_case(text) != "null" && lower_case(text) != "nan") {
                fail_frame(in_quotes(text) + ", which is not a number");
            }
            ++missing_;
        }
        return true;
    }

    const LineReader* file_;
    std::vector<std::string> path_;  // the names of members in lower case, and "[]" for an array
    testing::Capture capture_;
    std::uint64_t missing_ = 0;
};

/// The parser takes only UTF-8, and an editor may have saved a comment in other letters. The
/// library replaces such bytes when it writes a string.
std::string as_valid_utf8(std::string text) {
    using Json = nlohmann::json;
    const std::string quoted =
        Json(std::move(text)).dump(-1, ' ', false, Json::error_handler_t::replace);
    return Json::parse(quoted).get<std::string>();
}

}  // namespace

testing::Capture read_capframex_json(LineReader& input) {
    CapFrameXValues values(input);
    nlohmann::json::sax_parse(as_valid_utf8(input.all(max_json_mebibytes)), &values);
    return values.finish();
}

}  // namespace fixstep::detail

#else

namespace fixstep::detail {

testing::Capture read_capframex_json(LineReader& input) {
    input.fail_file(
        "to read JSON, fixstep needs the library nlohmann-json. Put nlohmann/json.hpp on the "
        "include path and build fixstep again, or save the capture as CSV");
}

}  // namespace fixstep::detail

#endif
