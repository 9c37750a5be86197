#pragma once

#include <cstdint>
#include <string>

#include <fixstep/detail/hash.hpp>
#include <fixstep/input/detail/input_hooks.hpp>
#include <fixstep/input/detail/input_state.hpp>
#include <fixstep/replay.hpp>
#include <fixstep/settings.hpp>
#include <fixstep/stepping/detail/loop.hpp>
#include <fixstep/text/detail/paths.hpp>

#include "../text/line_writer.hpp"
#include "differences.hpp"

namespace fixstep::detail {

/// Writes what changed in each substep.
class ReplayRecorder final : public InputHook {
public:
    ReplayRecorder(const NamedPath& path, const std::string& note, Checksum checksum,
                   double check_every);

    ~ReplayRecorder() override { end(); }

    void on_input(InputState& state, Settings& settings) override;
    void follow_restore(Loop& loop) override;

    void end();

    void require_written();

private:
    /// What it has saved until now still matches.
    void stop();
    void write(const std::string& words) { file_.add_line(std::to_string(substep_) + ' ' + words); }

    void write_check(std::uint64_t substep);
    void write_settings(const Settings& now);

    LineWriter file_;
    Checksum checksum_;
    double check_every_;
    Hash hash_;
    Settings settings_;
    Differences differences_;
    std::uint64_t substep_ = 0;
    int unchecked_ = 0;                // substeps since the last check line
    bool went_back_in_after_ = false;  // these two are since the last substep
    bool went_back_in_frame_ = false;
    bool has_ended_ = false;
    bool was_stopped_ = false;
};

}  // namespace fixstep::detail
