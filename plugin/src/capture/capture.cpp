#include <fixstep/testing/capture.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <fstream>
#include <functional>
#include <ios>
#include <iosfwd>
#include <istream>
#include <map>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

#include <fixstep/detail/base/seconds.hpp>
#include <fixstep/detail/text/text.hpp>

#include "../base/number_text.hpp"
#include "../text/line_reader.hpp"
#include "../text/paths.hpp"
#include "capframex_json.hpp"
#include "capture_limits.hpp"
#include "capture_rows.hpp"
#include "game_frames.hpp"

namespace fixstep::testing {
namespace {

using detail::CaptureRow;
using detail::CaptureRows;
using detail::lower_case;
using std::chrono::nanoseconds;

constexpr std::size_t max_streams = 10'000;
constexpr std::size_t max_stream_name_bytes = 1024;

struct Stream {
    std::string application, process, swap_chain;
    std::size_t frames = 0;

    [[nodiscard]] bool holds(const CaptureRow& row) const {
        return application == row.application && process == row.process &&
               swap_chain == row.swap_chain;
    }

    [[nodiscard]] bool is_called(const std::string& wanted) const {
        const std::string name = lower_case(wanted);
        return lower_case(application) == name || lower_case(application) == name + ".exe" ||
               lower_case(application) + ".exe" == name || process == name ||
               lower_case(swap_chain) == name;
    }

    [[nodiscard]] std::string text() const {
        std::string text = application;
        for (const auto& [label, value] :
             {std::pair("process ", process), std::pair("swap chain ", swap_chain)}) {
            text += value.empty() ? "" : (text.empty() ? "" : ", ") + (label + value);
        }
        return detail::printable(text);
    }
};

/// Counts the frames of each stream, in the order that the streams appear.
class StreamCounts {
public:
    /// Returns the stream's place in that order.
    std::size_t count(const CaptureRow& row, const detail::LineReader& lines) {
        if (streams_.empty() || !streams_[last_].holds(row)) {
            Stream stream{std::string(row.application), std::string(row.process),
                          std::string(row.swap_chain)};
            const std::string key =
                stream.application + '\n' + stream.process + '\n' + stream.swap_chain;
            const auto [place, is_new] = places_.try_emplace(key, streams_.size());
            last_ = place->second;
            if (is_new) {
                streams_.push_back(std::move(stream));
            }
            if (streams_.size() > max_streams || key.size() > max_stream_name_bytes) {
                lines.fail_line("a capture may hold at most " + std::to_string(max_streams) +
                                " streams, each named in at most " +
                                std::to_string(max_stream_name_bytes) + " bytes");
            }
        }
        streams_[last_].frames += row.generated ? 0 : 1;
        return last_;
    }

    [[nodiscard]] const std::vector<Stream>& streams() const { return streams_; }

private:
    std::vector<Stream> streams_;
    std::map<std::string, std::size_t> places_;
    std::size_t last_ = 0;
};

/// The busiest few programs, by name, for a message.
std::string programs_of(std::vector<Stream> streams) {
    std::stable_sort(streams.begin(), streams.end(),
                     [](const Stream& a, const Stream& b) { return a.frames > b.frames; });
    constexpr std::size_t most = 5;
    std::string text;
    for (std::size_t i = 0; i < std::min(streams.size(), most); ++i) {
        text +=
            (i == 0 ? "" : ", ") + detail::printable(streams[i].application) + " (process " +
            detail::printable(streams[i].process) + ", " +
            (streams[i].swap_chain.empty() ? "" : detail::printable(streams[i].swap_chain) + ", ") +
            std::to_string(streams[i].frames) + " frames)";
    }
    return streams.size() > most ? text + " and " + std::to_string(streams.size() - most) + " more"
                                 : text;
}

const Stream& choose(const std::vector<Stream>& streams, const std::string& process,
                     const detail::LineReader& lines) {
    if (streams.empty()) {
        lines.fail_file("there is a header, but no frame under it");
    }
    const auto rank = [&](const Stream& stream) {
        const bool wanted = process.empty() ? !stream.is_called("dwm") : stream.is_called(process);
        return std::pair(wanted, stream.frames);
    };
    const Stream& best =
        *std::max_element(streams.begin(), streams.end(),
                          [&](const Stream& a, const Stream& b) { return rank(a) < rank(b); });
    if (!process.empty() && !best.is_called(process)) {
        lines.fail_file("there is no process " + detail::in_quotes(process) + "; it holds " +
                        (best.text().empty() ? "one program, unnamed" : programs_of(streams)));
    }
    return best;
}

void check_plausible(Capture& capture, const detail::LineReader& lines) {
    if (capture.frames.empty()) {
        lines.fail_file("it holds no whole frame of the game's own");
    }
    double mean = 0;
    for (const nanoseconds frame : capture.frames) {
        mean += detail::to_milliseconds(frame) / static_cast<double>(capture.frames.size());
    }
    if (mean == 0) {
        lines.fail_file("every frame takes no time, but some must take more");
    }
    if (mean < 0.09 || mean > 2000) {
        capture.warnings.push_back(lines.about_file("a frame lasts " + detail::number_text(mean) +
                                                    " ms on average; are these milliseconds?"));
    }
    const auto& frames = capture.frames;
    if (frames.size() >= 5 &&
        std::adjacent_find(frames.begin(), frames.end(), std::greater_equal<>()) == frames.end()) {
        capture.warnings.push_back(lines.about_file(
            "every frame is longer than the last; are these timestamps and not frame times?"));
    }
}

Capture read_json(detail::LineReader& input, const std::string& process) {
    Capture capture = detail::read_capframex_json(input);
    choose({{capture.stream, "", "", capture.frames.size()}}, process, input);
    check_plausible(capture, input);
    return capture;
}

}  // namespace

Capture read_capture(const std::string& path, const std::string& process) {
    std::ifstream file = detail::open_file(path);
    return read_capture(file, path, process);
}

// Only one stream's frames are ever held: the first one's, and if another wins, the input is read
// again for that.
Capture read_capture(std::istream& input, const std::string& name, const std::string& process) {
    const auto start = input.tellg();
    detail::LineReader lines(input, name, detail::max_capture_mebibytes);
    if (lines.opening(2) == "{\"") {
        return read_json(lines, process);
    }
    Capture capture;
    StreamCounts counts;
    CaptureRows rows(std::move(lines));
    detail::GameFrames first_stream;
    while (const auto row = rows.next()) {
        if (counts.count(*row, rows.lines()) == 0) {
            detail::keep_frame(capture.frames, first_stream.add(*row), rows.lines());
        }
    }

    const std::vector<Stream>& streams = counts.streams();
    const Stream& chosen = choose(streams, process, rows.lines());
    if (&chosen != &streams.front()) {
        input.clear();
        if (start == std::streampos(-1) || !input.seekg(start)) {
            rows.lines().fail_file("it holds several programs, so it must be a file, not a pipe");
        }
        capture = {};
        capture.frames.reserve(std::min(chosen.frames, detail::max_capture_frames));
        CaptureRows again({input, name, detail::max_capture_mebibytes});
        detail::GameFrames chosen_stream;
        while (const auto row = again.next()) {
            if (chosen.holds(*row)) {
                detail::keep_frame(capture.frames, chosen_stream.add(*row), again.lines());
            }
        }
    }

    capture.stream = chosen.text();
    capture.warnings = rows.warnings();
    const auto candidates = std::count_if(
        streams.begin(), streams.end(),
        [&](const Stream& stream) { return process.empty() || stream.is_called(process); });
    if (candidates > 1) {
        capture.warnings.push_back(rows.lines().about_file("took " + capture.stream +
                                                           "; it holds " + programs_of(streams)));
    }
    check_plausible(capture, rows.lines());
    return capture;
}

void write_frame_time(std::ostream& output, nanoseconds frame) {
    constexpr nanoseconds::rep per_millisecond = 1'000'000;
    const auto count = std::max<nanoseconds::rep>(frame.count(), 0);
    // Through strings, so that the stream's locale and flags change nothing.
    const std::string line = std::to_string(count / per_millisecond) + '.' +
                             std::to_string(per_millisecond + count % per_millisecond).substr(1) +
                             '\n';
    output.write(line.data(), static_cast<std::streamsize>(line.size()));
}

}  // namespace fixstep::testing
