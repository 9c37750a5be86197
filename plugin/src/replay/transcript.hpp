#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <fixstep/detail/base/hash.hpp>
#include <fixstep/detail/input/input_state.hpp>
#include <fixstep/settings.hpp>

#include "differences.hpp"

namespace fixstep::detail {

/// Puts what changed in each substep into a replay's lines. A copy goes on from the same place.
class Transcript {
public:
    /// `check_every` is in seconds.
    explicit Transcript(double check_every);

    [[nodiscard]] static std::string heading(const std::string& note);

    /// The lines of the next substep.
    [[nodiscard]] std::string next(const InputState& input, const Settings& settings,
                                   std::optional<std::uint64_t> checksum);

    /// The last lines, if it were to end here.
    [[nodiscard]] std::string ending() const;

    /// Goes on from an `earlier` copy, and returns the lines that say so. They end the branch,
    /// unless this is a rerun. `part` is the number of the file's next part.
    [[nodiscard]] std::string go_back_to(const Transcript& earlier, bool is_rerun,
                                         std::uint32_t part);

    [[nodiscard]] bool is_at_same_place(const Transcript& other) const {
        return part_ == other.part_ && substep_ == other.substep_;
    }

    /// The game has gone back in a substep.
    void note_restore() { was_restored_ = substep_ > 0; }

    [[nodiscard]] std::uint64_t substeps() const { return substep_; }

private:
    [[nodiscard]] std::string line(const std::string& words) const;
    [[nodiscard]] std::string last_check_line() const;
    [[nodiscard]] std::string check_line(std::uint64_t substep) const;
    [[nodiscard]] std::string setting_lines(const Settings& now) const;

    double check_every_;
    std::optional<Hash> hash_;
    Settings settings_;
    Differences differences_;
    std::uint32_t part_ = 1;
    std::uint64_t substep_ = 0;
    int unchecked_ = 0;          // substeps since the last check line
    bool was_restored_ = false;  // since the last substep
};

}  // namespace fixstep::detail
