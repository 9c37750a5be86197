#include "report.hpp"

#include <algorithm>
#include <iomanip>
#include <ios>
#include <ostream>
#include <string>
#include <vector>

#include "format.hpp"

namespace spikes {
namespace {

const char* outcome_of(const Run& run) {
    return run.spiked > 0 ? "spiked" : "safe";
}

double game_speed(const Run& run) {
    return run.real_seconds > 0 ? run.game_seconds / run.real_seconds : 0;
}

double seconds_of(const fixstep::testing::Capture& capture) {
    double seconds = 0;
    for (const auto frame : capture.frames) {
        seconds += to_seconds(frame);
    }
    return seconds;
}

double longest_ms_of(const fixstep::testing::Capture& capture) {
    return to_milliseconds(*std::max_element(capture.frames.begin(), capture.frames.end()));
}

void print_json(std::ostream& out, const Options& options, const MaybeCapture& capture,
                const std::vector<Run>& runs) {
    out << R"({"runs": [)";
    for (const Run& run : runs) {
        out << (&run == &runs.front() ? "" : ", ") << R"({"mode": ")" << name_of(run.mode)
            << R"(", "outcome": ")" << outcome_of(run) << R"(", "frames": )" << run.frames
            << R"(, "substeps": )" << run.substeps << R"(, "dropped_seconds": )"
            << fixed_text(run.dropped_seconds, 6) << R"(, "game_speed": )"
            << fixed_text(game_speed(run), 4);
        if (options.trials) {
            out << R"(, "trials": )" << *options.trials << R"(, "spiked": )" << run.spiked;
        }
        out << '}';
    }
    out << ']';
    if (capture) {
        // A stream's name is UTF-8 with no control characters, so quoting is all that it needs.
        out << R"(, "capture": {"frames": )" << capture->frames.size() << R"(, "seconds": )"
            << fixed_text(seconds_of(*capture), 6) << R"(, "longest_ms": )"
            << fixed_text(longest_ms_of(*capture), 6) << R"(, "stream": )"
            << std::quoted(capture->stream) << '}';
    }
    if (options.replay) {
        out << R"(, "replay": {"substeps": )" << options.replay->substeps() << R"(, "matched": )"
            << (options.replay_matched() ? "true" : "false");
        if (!options.replay->finished()) {
            out << R"(, "played": )" << options.replay->position();
        }
        out << '}';
    }
    out << "}\n";
}

void print_table(std::ostream& out, const Options& options, const MaybeCapture& capture,
                 const std::vector<Run>& runs) {
    if (capture) {
        out << "capture: " << capture->frames.size() << " frames, "
            << fixed_text(seconds_of(*capture), 3) << " s, longest "
            << fixed_text(longest_ms_of(*capture), 3) << " ms"
            << (capture->stream.empty() ? "" : ", of " + capture->stream) << '\n';
    }
    if (options.replay) {
        out << "replay: " << options.replay->message() << '\n';
    }
    const auto row = [&](const auto& mode, const auto& outcome, const auto&... figures) {
        out << std::left << std::setw(13) << mode << std::setw(options.trials ? 18 : 8) << outcome
            << std::right;
        ((out << ' ' << std::setw(11) << figures), ...) << '\n';
    };
    row("mode", options.trials ? "spiked" : "outcome", "frames", "substeps", "dropped",
        "game speed");
    for (const Run& run : runs) {
        row(name_of(run.mode),
            options.trials ? std::to_string(run.spiked) + " of " + std::to_string(*options.trials)
                           : outcome_of(run),
            run.frames, run.substeps, fixed_text(run.dropped_seconds, 3) + " s",
            fixed_text(100 * game_speed(run), 0) + "%");
    }
}

}  // namespace

void print_report(std::ostream& out, const Options& options, const MaybeCapture& capture,
                  const std::vector<Run>& runs) {
    (options.json ? print_json : print_table)(out, options, capture, runs);
}

}  // namespace spikes
