#pragma once

#include <optional>
#include <vector>

#include <fixstep/text/detail/text.hpp>

namespace fixstep::detail {

using Cells = std::vector<std::string_view>;

inline std::size_t closing_quote(std::string_view text) {
    auto at = text.find('"', 1);
    while (at != npos && text.substr(at, 2) == "\"\"") {
        at = text.find('"', at + 2);
    }
    return at;
}

/// Splits a CSV line into cells, trimmed and unquoted. False if a quote is never closed.
inline bool split_cells(std::string_view line, char delimiter, Cells& cells) {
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

/// Where a capture keeps what is needed, as its header tells.
struct CaptureLayout {
    using Column = std::optional<std::size_t>;

    char delimiter = ';';  // for a plain list, any but the comma that may be its decimal mark
    std::vector<std::string> names;  // as written; none for a plain list
    std::size_t time = 0;
    Column more_time;         // PresentMon 2.0 splits a frame in two
    bool cumulative = false;  // FRAPS
    Column fps, elapsed;      // MangoHud
    Column application, process, swap_chain;
    Column frame_type, present;  // PresentMon with generated frames
    Column card_count;           // OCAT
};

/// `Time (ms)`, `TIME_MS` and `time ms` are one name.
inline std::string key_of(std::string_view name) {
    return lower_case(name, " _-()[]");
}

inline std::optional<CaptureLayout> layout_of_cells(const Cells& cells) {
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
    layout.card_count = column({"gpu#"});
    return layout;
}

/// The layout, if `line` is the header of a known format.
inline std::optional<CaptureLayout> layout_of_header(std::string_view line) {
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

/// A line of a plain list without the empty cells that a spreadsheet may put round it.
inline std::string_view plain_cell(std::string_view line) {
    const auto last = line.find_last_not_of(",;\t ");
    if (last == npos) {
        return {};
    }
    const auto first = line.find_first_not_of(";\t ");
    return unquoted(line.substr(first, last + 1 - first));
}

/// Whether a line is a usual heading for a plain list.
inline bool names_frame_times(std::string_view heading) {
    const std::string key = key_of(heading);
    return key == "ms" || key == "milliseconds" || key == "msbetweenpresents" ||
           starts_with(key, "frametime");
}

/// Whether the heading of a plain list says that it holds something else than milliseconds.
inline bool names_other_unit(std::string_view heading) {
    // The unit is the last word, as in "frame time (s)". After a number, it is part of a title.
    const std::string text = lower_case(plain_cell(heading));
    const std::string words = text.substr(0, text.find_last_not_of(")]") + 1);
    const std::string last = words.substr(words.find_last_of(" _-([") + 1);
    const auto units = {"fps", "s",  "sec",       "seconds",      "us",
                        "ns",  "hz", "\xC2\xB5s", "microseconds", "nanoseconds"};
    return words.find_first_of("0123456789") == npos &&
           std::find(units.begin(), units.end(), last) != units.end();
}

}  // namespace fixstep::detail
