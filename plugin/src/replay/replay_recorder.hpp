#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <fixstep/detail/input/input_hooks.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/detail/loop/loop.hpp>
#include <fixstep/replay.hpp>
#include <fixstep/settings.hpp>

#include "../text/safe_text.hpp"
#include "destination.hpp"
#include "transcript.hpp"

namespace fixstep::detail {

/// Saves each substep's input, and each time that the game goes back. No failure of the disk
/// interrupts.
class ReplayRecorder final : public InputHook {
public:
    /// It makes no file until the first substep, or the first flush().
    ReplayRecorder(Destination destination, const std::string& note, Checksum checksum,
                   double check_every);
    ~ReplayRecorder() override { end(); }

    void on_input(InputState& state, Settings& settings, bool is_rerun) override;
    void end_substep(Loop& loop) override;
    void follow_restore(Loop& loop) override;

    [[nodiscard]] std::shared_ptr<const Bookmark> bookmark() override;
    void go_to(const std::shared_ptr<const Bookmark>& bookmark, const Loop& loop) override;

    /// Tries again to write what waits.
    void flush() { is_written_ = text_.flush(); }

    /// It takes no more substeps. Each call tries again to write what waits.
    void end();

    [[nodiscard]] bool is_written() const { return is_written_; }

    /// Why the file doesn't hold all of its game, if it doesn't.
    [[nodiscard]] std::optional<std::string> trouble() const;

private:
    struct Point : Bookmark {
        explicit Point(Transcript its_transcript) : transcript(std::move(its_transcript)) {}

        Transcript transcript;
    };

    void go_on_from(const Point& point, bool is_rerun);

    /// What it has saved until now still matches.
    void stop(const std::string& why);

    std::string name_;
    SafeText text_;
    std::uint32_t parts_ = 1;
    Transcript transcript_;
    Checksum checksum_;
    std::shared_ptr<const Point> start_;
    std::optional<std::uint64_t> started_at_;  // as Moment::played counts

    // Since the last substep, between frames. The file changes only when the next one runs.
    bool went_back_ = false;
    std::shared_ptr<const Point> went_to_;  // null if that isn't known
    bool had_left_the_end_ = false;         // before it went there

    bool is_in_checksum_ = false;
    bool is_written_ = true;
    bool has_ended_ = false;
    std::optional<std::string> why_stopped_;
};

}  // namespace fixstep::detail
