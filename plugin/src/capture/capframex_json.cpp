#include "capframex_json.hpp"

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include <fixstep/detail/number_text.hpp>
#include <fixstep/detail/seconds.hpp>
#include <fixstep/settings/detail/limits.hpp>
#include <fixstep/testing/capture.hpp>
#include <fixstep/text/detail/numbers.hpp>
#include <fixstep/text/detail/text.hpp>

#include "../text/json_reader.hpp"
#include "../text/text_input.hpp"
#include "capture_limits.hpp"

namespace fixstep::detail {

testing::Capture read_capframex_json(TextInput& input) {
    testing::Capture capture;
    std::uint64_t missing = 0;
    JsonReader json(input);
    const auto is_under = [&](std::initializer_list<std::string_view> way) {
        return json.path().size() >= way.size() &&
               std::equal(way.begin(), way.end(), json.path().begin());
    };
    while (json.next()) {
        const auto word = [&] { return lower_case(json.value()); };
        if (is_under({"info", "processname"}) && word() != "null") {
            capture.stream = printable(json.value());
        }
        if (!is_under({"runs", "[]", "capturedata", "msbetweenpresents", "[]"})) {
            continue;
        }
        if (json.path().size() > 5) {
            input.fail_line("MsBetweenPresents must hold only numbers");
        }
        if (const auto number = parse_number(json.value())) {
            if (!duration_range.contains(number->value)) {
                input.fail_line("a frame of " + number_text(number->value) +
                                " ms, but a frame must last " + duration_range.text());
            }
            keep_frame(capture.frames, from_milliseconds(number->value), input);
        } else if (word() == "null" || word() == "nan") {
            ++missing;
        } else {
            input.fail_line(in_quotes(json.value()) + " in MsBetweenPresents is not a number");
        }
    }
    if (capture.frames.empty()) {
        input.fail_file(
            "this JSON has no frames; CapFrameX keeps them in "
            "Runs[].CaptureData.MsBetweenPresents");
    }
    if (missing > 0) {
        capture.warnings.push_back(
            input.about_file("frames with no time are left out: " + std::to_string(missing)));
    }
    return capture;
}

}  // namespace fixstep::detail
