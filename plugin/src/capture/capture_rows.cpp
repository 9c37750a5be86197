#include "capture_rows.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/base/seconds.hpp>
#include <fixstep/detail/loop/limits.hpp>
#include <fixstep/detail/text/numbers.hpp>
#include <fixstep/detail/text/text.hpp>

#include "../base/number_text.hpp"
#include "capture_layout.hpp"

namespace fixstep::detail {
namespace {

constexpr int max_title_lines = 1000;

bool is_comment(std::string_view line) {
    const std::string_view text = plain_cell(line);
    // A spreadsheet's #DIV/0! or #N/A stands where a number should.
    const bool is_error = text.find(' ') == npos && text.find_first_of("!?/") != npos;
    return (starts_with(text, "#") && !is_error) || starts_with(text, "//") ||
           starts_with(text, "```");
}

/// A number, which a person may have followed with its unit.
std::optional<Number> parse_time(std::string_view cell) {
    const bool has_unit = cell.size() > 2 && lower_case(cell.substr(cell.size() - 2)) == "ms";
    return parse_number(has_unit ? trimmed(cell.substr(0, cell.size() - 2)) : cell);
}

bool is_blank(std::string_view line) {
    return trimmed(line).find_first_not_of(",;|\t \"") == npos;
}

bool is_not_available(std::string_view cell) {
    const std::string word = cell.size() <= 3 ? lower_case(cell) : "?";
    return word.empty() || word == "na" || word == "n/a";
}

/// A damaged first number mustn't pass for a heading. A date may.
bool looks_meant_as_number(std::string_view cell) {
    const std::string word = lower_case(cell);
    const bool starts_as_number = word.find_first_of("0123456789") == word.find_first_not_of("+-.");
    return word == "nan" || word == "inf" ||
           (starts_as_number && word.find_first_of(" :/") == npos &&
            std::count(word.begin(), word.end(), '-') < 2);
}

}  // namespace

std::optional<CaptureRow> CaptureRows::next() {
    while (next_line()) {
        const bool quotes_closed = split_line();
        if (is_afterburner_note()) {
            continue;
        }
        const std::size_t needed = std::max(layout_.time, layout_.more_time.value_or(0)) + 1;
        if (!quotes_closed || cells_.size() < needed || looks_cut_short()) {
            const std::string error = lines_.about_line(
                quotes_closed ? "the row ends before its frame time" : "a quote is never closed");
            warnings_.push_back(lines_.about_line("the last row is cut short, and is left out"));
            if (next_line()) {
                fail_input(error);
            }
            break;
        }
        // Captures that were joined end to end repeat the header.
        if (std::equal(cells_.begin(), cells_.end(), layout_.names.begin(), layout_.names.end())) {
            last_total_.reset();
            under_header_ = true;
            continue;
        }
        if (const auto milliseconds = read_milliseconds()) {
            if (!duration_range.contains(*milliseconds)) {
                lines_.fail_line(describe_cell(layout_.time) + " makes a frame of " +
                                 number_text(*milliseconds) + " ms, but a frame must last " +
                                 duration_range.text());
            }
            return row_of(*milliseconds);
        }
    }
    finish();
    return std::nullopt;
}

void CaptureRows::find_layout() {
    std::string heading;
    std::string heading_error;
    for (int titles = 0; titles <= max_title_lines && next_line(); ++titles) {
        if (auto layout = layout_of_header(lines_.line())) {
            layout_ = std::move(*layout);
            return;
        }
        is_afterburner_ =
            is_afterburner_ || lower_case(lines_.line()).find("hardware monitoring log") != npos;
        const std::string_view text = plain_cell(lines_.line());
        if (parse_time(text)) {
            require_plain_list(heading, heading_error);
            line_is_unread_ = true;
            return;
        }
        heading = text;
        if (heading_error.empty() && looks_meant_as_number(text)) {
            heading_error = lines_.about_line(in_quotes(text) + " is not a number");
        }
    }
    lines_.fail_file(is_afterburner_
                         ? "this Afterburner log has no Frametime column; record with PresentMon"
                         : "no frame times found; it must be a list of milliseconds, one a line, "
                           "or a capture by "
                           "PresentMon, CapFrameX, OCAT, FrameView, MangoHud, FRAPS or "
                           "Afterburner, with its header in the first " +
                               std::to_string(max_title_lines) + " lines");
}

void CaptureRows::require_plain_list(std::string_view heading, const std::string& heading_error) {
    if (!heading_error.empty()) {
        fail_input(heading_error);
    }
    if (names_other_unit(heading)) {
        lines_.fail_line("the heading is " + in_quotes(heading) +
                         ", but a plain list must hold frame times in milliseconds");
    }
    const std::string_view first = plain_cell(lines_.line());
    const bool bare_comma = first.find(',') != npos && lines_.line().find('"') == npos;
    const auto comma = heading.find(',');
    if (bare_comma && comma != npos && heading.substr(comma, 2) != ", ") {
        lines_.fail_line(in_quotes(first) + " under " + in_quotes(heading) +
                         " may be one number or two; name the column of milliseconds FrameTime");
    }
    // It could as well be a first frame that is damaged.
    if (!heading.empty() && !names_frame_times(heading)) {
        warnings_.push_back(lines_.about_line("the frames start here; " + in_quotes(heading) +
                                              " above is taken for a title"));
    }
}

bool CaptureRows::next_line() {
    if (std::exchange(line_is_unread_, false)) {
        return true;
    }
    while (lines_.next()) {
        if (!is_blank(lines_.line()) && !is_comment(lines_.line())) {
            return true;
        }
    }
    return false;
}

bool CaptureRows::split_line() {
    if (layout_.names.empty()) {
        cells_.assign(1, plain_cell(lines_.line()));
        return true;
    }
    return split_cells(lines_.line(), layout_.delimiter, cells_);
}

// Afterburner numbers its lines by kind: 80 for a sample, 02 for the header of those that
// follow.
bool CaptureRows::is_afterburner_note() {
    const auto kind = is_afterburner_ ? parse_number(cells_[0]) : std::nullopt;
    if (!kind || kind->value > 3) {
        return false;
    }
    if (kind->value == 2) {
        auto layout = layout_of_header(lines_.line());
        if (!layout) {
            lines_.fail_line("this header has no Frametime column; cut the log off above it");
        }
        layout_ = std::move(*layout);
        fewest_cells_ = SIZE_MAX;
    }
    return true;
}

void CaptureRows::require_no_extra_cells() const {
    const std::size_t columns = std::max<std::size_t>(layout_.names.size(), 1);
    const auto extra =
        cells_.begin() + static_cast<std::ptrdiff_t>(std::min(columns, cells_.size()));
    // OCAT describes each further graphics card in four more cells of its first row.
    const bool more_cards =
        under_header_ && (layout_.card_count || (cells_.end() - extra) % 4 == 0);
    if (!more_cards &&
        std::any_of(extra, cells_.end(), [](std::string_view text) { return !text.empty(); })) {
        lines_.fail_line("the row has " + std::to_string(cells_.size()) + " cells and the header " +
                         std::to_string(columns) +
                         "; if it has decimal commas, save it with semicolons between cells");
    }
}

int CaptureRows::rows_a_frame() const {
    const bool is_unmarked = layout_.multiplier && is_not_available(cell(layout_.frame_type));
    const auto multiplier = is_unmarked ? parse_number(cell(layout_.multiplier)) : std::nullopt;
    return multiplier ? static_cast<int>(std::clamp(std::round(multiplier->value), 1.0, 100.0)) : 1;
}

CaptureRow CaptureRows::row_of(double milliseconds) {
    const std::string type = lower_case(cell(layout_.frame_type));
    const auto has_any = [&](std::initializer_list<const char*> words) {
        return std::any_of(words.begin(), words.end(),
                           [&](const char* word) { return type.find(word) != npos; });
    };
    const bool generated =
        !type.empty() && has_any({"afmf", "fg", "xess", "dlss", "fsr", "generated", "repeated"});
    if (!generated && !is_not_available(type) &&
        !has_any({"application", "notset", "unspecified"}) &&
        !std::exchange(met_unknown_type_, true)) {
        warnings_.push_back(
            lines_.about_line("the FrameType " + in_quotes(cell(layout_.frame_type)) +
                              " is unknown, so such rows are taken for the game's own frames"));
    }
    return {from_milliseconds(milliseconds),
            cell(layout_.application),
            cell(layout_.process),
            cell(layout_.swap_chain),
            generated,
            cell(layout_.present),
            rows_a_frame()};
}

// A whole file may lack its last line ending too, so the row must also be unlike those above
// it.
bool CaptureRows::looks_cut_short() const {
    if (lines_.line_is_ended() || rows_ == 0) {
        return false;
    }
    const bool time_is_last =
        cells_.size() == std::max(layout_.time, layout_.more_time.value_or(0)) + 1;
    if (cells_.size() < fewest_cells_ && (rows_ > 1 || time_is_last)) {
        return true;  // OCAT's first row alone is longer than the others
    }
    if (!time_is_last) {
        return false;
    }
    const auto number = parse_time(cells_.back());
    if (!number) {
        return cells_.back().empty();
    }
    const bool machine_written = rows_ > 1 && fewest_decimals_ >= 3;
    return (machine_written && number->decimals < fewest_decimals_) ||
           (last_total_ && number->value < *last_total_);
}

std::optional<double> CaptureRows::read_milliseconds() {
    require_no_extra_cells();
    under_header_ = false;
    ++rows_;
    fewest_cells_ = std::min(fewest_cells_, cells_.size());
    // Afterburner logs 0 while no game runs.
    if (is_not_available(cells_[layout_.time]) ||
        (is_afterburner_ && read_time_cell(layout_.time) == 0)) {
        ++rows_with_no_time_;
        return std::nullopt;
    }

    const double value =
        read_time_cell(layout_.time) + (layout_.more_time ? read_time_cell(*layout_.more_time) : 0);
    if (layout_.cumulative) {
        const auto earlier = std::exchange(last_total_, value);
        return earlier ? std::optional(value - *earlier) : std::nullopt;
    }
    return layout_.fps ? read_mangohud(value) : value;
}

double CaptureRows::read_time_cell(std::size_t column) {
    const auto number = parse_time(cells_[column]);
    if (!number) {
        lines_.fail_line(describe_cell(column) + " is not a number");
    }
    if (number->decimal_mark != 0) {
        const char earlier = std::exchange(decimal_mark_, number->decimal_mark);
        if (earlier != 0 && earlier != decimal_mark_) {
            lines_.fail_line(describe_cell(column) + " has a '" + decimal_mark_ +
                             "' where earlier rows have a '" + earlier +
                             "'; use one decimal mark, and none for thousands");
        }
    }
    fewest_decimals_ = std::min(fewest_decimals_, number->decimals);
    return number->value;
}

std::optional<double> CaptureRows::read_mangohud(double value) {
    if (value != 0 && !mangohud_.knows_unit()) {
        const auto fps = parse_number(cell(layout_.fps));
        if (!fps) {
            lines_.fail_line(describe_cell(*layout_.fps) + " is not a number");
        }
        if (fps->value > 0) {
            mangohud_.learn_unit(fps->value, value);
        }
    }
    if (value == 0 || !mangohud_.knows_unit()) {
        ++rows_with_no_time_;
        return std::nullopt;
    }
    const auto elapsed = parse_number(cell(layout_.elapsed));
    return mangohud_.frame(value, elapsed ? std::optional(elapsed->value) : std::nullopt, lines_);
}

std::string_view CaptureRows::cell(CaptureLayout::Column column) const {
    return column && *column < cells_.size() ? cells_[*column] : std::string_view();
}

std::string CaptureRows::describe_cell(std::size_t column) const {
    return in_quotes(cell(column)) +
           (layout_.names.empty() ? "" : " in column " + printable(layout_.names[column]));
}

void CaptureRows::finish() {
    if (rows_with_no_time_ > 0) {
        warnings_.push_back(lines_.about_file("rows with no frame time are left out: " +
                                              std::to_string(rows_with_no_time_)));
    }
    mangohud_.add_warnings(warnings_, lines_);
    if (is_afterburner_) {
        warnings_.push_back(
            lines_.about_file("this Afterburner log holds samples and not frames, usually one a "
                              "second, so hitches may be missing; record with PresentMon"));
    }
}

}  // namespace fixstep::detail
