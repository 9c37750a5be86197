#pragma once

#include <chrono>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../text/line_reader.hpp"
#include "capture_layout.hpp"

namespace fixstep::detail {

/// One frame of a capture. The text lasts until the next row is read.
struct CaptureRow {
    std::chrono::nanoseconds time{0};
    std::string_view application, process, swap_chain;
};

/// The frames of every program in a capture, in the order of the file.
class CaptureRows {
public:
    /// Reads as far as the first frame, to find the format.
    CaptureRows(std::istream& input, const std::string& name);

    std::optional<CaptureRow> next();

    /// Complete once next() has returned nothing.
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

    [[nodiscard]] const LineReader& lines() const { return lines_; }

private:
    void find_layout();
    void require_plain_list(std::string_view heading, const std::string& heading_error);
    bool next_line();
    bool split_line();
    [[nodiscard]] bool looks_cut_short() const;
    std::optional<double> read_milliseconds();
    double read_time_cell(std::size_t column);
    std::optional<double> in_mangohud_unit(double value);
    [[nodiscard]] std::string_view cell(CaptureLayout::Column column) const;
    [[nodiscard]] std::string describe_cell(std::size_t column) const;
    void finish();

    LineReader lines_;
    CaptureLayout layout_;
    Cells cells_;
    std::vector<std::string> warnings_;
    bool line_is_unread_ = false;

    // What the rows so far were like.
    std::uint64_t rows_ = 0;
    std::size_t fewest_cells_ = SIZE_MAX;
    int fewest_decimals_ = INT32_MAX;
    char decimal_mark_ = 0;
    std::uint64_t rows_with_no_time_ = 0;
    std::optional<double> last_total_;     // FRAPS
    double units_per_millisecond_ = 0;     // MangoHud
    std::optional<double> first_elapsed_;  // MangoHud
    double elapsed_ms_ = 0;                // MangoHud, since the first row
    double framed_ms_ = 0;                 // the part of that which the rows account for
};

}  // namespace fixstep::detail
