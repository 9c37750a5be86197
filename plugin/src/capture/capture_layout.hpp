#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fixstep::detail {

using Cells = std::vector<std::string_view>;

/// Splits a CSV line into cells, trimmed and unquoted. False if a quote is never closed.
bool split_cells(std::string_view line, char delimiter, Cells& cells);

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
    Column multiplier;           // FrameView with generated frames
    Column card_count;           // OCAT
};

/// The layout, if `line` is the header of a known format.
std::optional<CaptureLayout> layout_of_header(std::string_view line);

/// A line of a plain list without the empty cells that a spreadsheet may put round it.
std::string_view plain_cell(std::string_view line);

/// Whether a line is a usual heading for a plain list.
bool names_frame_times(std::string_view heading);

/// Whether the heading of a plain list says that it holds something else than milliseconds.
bool names_other_unit(std::string_view heading);

}  // namespace fixstep::detail
