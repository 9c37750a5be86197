#include "capture_layout.hpp"

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <fixstep/detail/text/text.hpp>

namespace fixstep::detail {
namespace {

std::size_t closing_quote(std::string_view text) {
    auto at = text.find('"', 1);
    while (at != npos && text.substr(at, 2) == "\"\"") {
        at = text.find('"', at + 2);
    }
    return at;
}

/// `Time (ms)`, `TIME_MS` and `time ms` are one name.
std::string key_of(std::string_view name) {
    return lower_case(name, " _-()[]");
}

std::optional<CaptureLayout> layout_of_cells(const Cells& cells) {
    std::vector<std::string> keys(cells.size());
    std::transform(cells.begin(), cells.end(), keys.begin(), key_of);
    const auto column = [&](std::initializer_list<std::string_view> wanted) {
        for (const std::string_view key : wanted) {
            if (const auto at = std::find(keys.begin(), keys.end(), key); at != keys.end()) {
                return CaptureLayout::Column(static_cast<std::size_t>(at - keys.begin()));
            }
        }
        return CaptureLayout::Column();
    };

    CaptureLayout layout;
    auto time = column({"msbetweenpresents", "frametime", "frametimems"});
    if (!time && column({"cpuwait"})) {
        time = column({"cpubusy"});
        layout.more_time = column({"cpuwait"});
    } else if (!time && column({"frame"})) {
        time = column({"timems"});
        layout.cumulative = true;
    }
    // One cell alone is the heading of a plain list.
    if (!time || cells.size() < 2) {
        return std::nullopt;
    }
    layout.time = *time;
    layout.names.assign(cells.begin(), cells.end());
    if (keys[*time] == "frametime") {
        layout.fps = column({"fps"});
        layout.elapsed = layout.fps ? column({"elapsed"}) : std::nullopt;
    }
    layout.application = column({"application"});
    layout.process = column({"processid"});
    layout.swap_chain = column({"swapchainaddress"});
    layout.frame_type = column({"frametype"});
    if (layout.frame_type) {
        layout.present = column({"timeinqpc", "timeinseconds", "timeinms", "timeindatetime"});
    }
    layout.multiplier = column({"framegenmultiplier"});
    layout.card_count = column({"gpu#"});
    return layout;
}

}  // namespace

bool split_cells(std::string_view line, char delimiter, Cells& cells) {
    cells.clear();
    while (true) {
        line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
        const auto search_from = starts_with(line, "\"") ? closing_quote(line) : 0;
        const auto end = search_from == npos ? npos : line.find(delimiter, search_from);
        cells.push_back(unquoted(line.substr(0, end)));
        if (end == npos) {
            return search_from != npos;
        }
        line.remove_prefix(end + 1);
    }
}

std::optional<CaptureLayout> layout_of_header(std::string_view line) {
    Cells cells;
    for (const char delimiter : {',', ';', '\t', '|'}) {
        split_cells(line, delimiter, cells);
        if (auto layout = layout_of_cells(cells)) {
            layout->delimiter = delimiter;
            return layout;
        }
    }
    return std::nullopt;
}

std::string_view plain_cell(std::string_view line) {
    const auto last = line.find_last_not_of(",;\t ");
    if (last == npos) {
        return {};
    }
    const auto first = line.find_first_not_of(";\t ");
    return unquoted(line.substr(first, last + 1 - first));
}

bool names_frame_times(std::string_view heading) {
    const std::string key = key_of(heading);
    return key == "ms" || key == "milliseconds" || key == "msbetweenpresents" ||
           starts_with(key, "frametime");
}

bool names_other_unit(std::string_view heading) {
    // The unit is the last word, as in "frame time (s)". After a number, it is part of a title.
    const std::string text = lower_case(plain_cell(heading));
    const std::string words = text.substr(0, text.find_last_not_of(")]") + 1);
    const std::string last = words.substr(words.find_last_of(" _-([") + 1);
    const auto units = {"fps", "s",         "sec",   "seconds",      "us",         "ns",
                        "hz",  "\xC2\xB5s", "\xB5s", "microseconds", "nanoseconds"};
    return words.find_first_of("0123456789") == npos &&
           std::find(units.begin(), units.end(), last) != units.end();
}

}  // namespace fixstep::detail
