#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../text/line_reader.hpp"
#include "capture_layout.hpp"
#include "mangohud.hpp"

namespace fixstep::detail {

/// One frame of a capture. The text lasts until the next row is read.
struct CaptureRow {
    std::chrono::nanoseconds time{0};
    std::string_view application, process, swap_chain;
    bool generated = false;
    std::string_view present;  ///< Its timestamp, in a capture that can hold generated frames.
    int rows_a_frame =
        1;  ///< Where nothing marks the generated ones, so many make one of the game's.
};

/// The frames of every program in a capture, in the order of the file.
class CaptureRows {
public:
    /// Reads as far as the first frame, to find the format.
    explicit CaptureRows(LineReader lines) : lines_(std::move(lines)) { find_layout(); }

    std::optional<CaptureRow> next();

    /// Complete once next() has returned nothing.
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

    [[nodiscard]] const LineReader& lines() const { return lines_; }

private:
    void find_layout();
    void require_plain_list(std::string_view heading, const std::string& heading_error);
    bool next_line();
    bool split_line();
    bool is_afterburner_note();
    void require_no_extra_cells() const;
    [[nodiscard]] int rows_a_frame() const;
    CaptureRow row_of(double milliseconds);
    [[nodiscard]] bool looks_cut_short() const;
    std::optional<double> read_milliseconds();
    double read_time_cell(std::size_t column);
    std::optional<double> read_mangohud(double value);
    [[nodiscard]] std::string_view cell(CaptureLayout::Column column) const;
    [[nodiscard]] std::string describe_cell(std::size_t column) const;
    void finish();

    LineReader lines_;
    CaptureLayout layout_;
    Cells cells_;
    std::vector<std::string> warnings_;
    bool line_is_unread_ = false;
    bool is_afterburner_ = false;
    bool under_header_ = true;
    bool met_unknown_type_ = false;

    // What the rows so far were like.
    std::uint64_t rows_ = 0;
    std::size_t fewest_cells_ = SIZE_MAX;
    int fewest_decimals_ = INT32_MAX;
    char decimal_mark_ = 0;
    std::uint64_t rows_with_no_time_ = 0;
    std::optional<double> last_total_;  // FRAPS
    MangoHudLog mangohud_;
};

}  // namespace fixstep::detail
