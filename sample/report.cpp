#include "report.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <ios>
#include <ostream>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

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

double rounded(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return std::round(value * scale) / scale;
}

void print_json(std::ostream& out, const Options& options, const MaybeCapture& capture,
                const std::vector<Run>& runs) {
    using Json = nlohmann::ordered_json;
    Json report{{"runs", Json::array()}};
    for (const Run& run : runs) {
        Json entry{{"mode", name_of(run.mode)},
                   {"outcome", outcome_of(run)},
                   {"frames", run.frames},
                   {"substeps", run.substeps},
                   {"dropped_seconds", rounded(run.dropped_seconds, 6)},
                   {"game_speed", rounded(game_speed(run), 4)}};
        if (options.trials) {
            entry["trials"] = *options.trials;
            entry["spiked"] = run.spiked;
        }
        report["runs"].push_back(entry);
    }
    if (capture) {
        report["capture"] = {{"frames", capture->frames.size()},
                             {"seconds", rounded(seconds_of(*capture), 6)},
                             {"longest_ms", longest_ms_of(*capture)},
                             {"stream", capture->stream}};
    }
    if (options.replay) {
        report["replay"] = {{"substeps", options.replay->substeps()},
                            {"matched", options.replay_matched()}};
        if (!options.replay->finished()) {
            report["replay"]["played"] = options.replay->position();
        }
    }
    // A stream's name may hold any bytes.
    out << report.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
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
