#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <fixstep/detail/loop/rider.hpp>

namespace fixstep::detail {

/// The inspector's one count of substeps, and where it stops the game. The panel, the verdict and
/// --pause-at share that count. It holds the substeps that count, on the way from attach() to the
/// present. Each `played` is the loop's Moment::played.
class SubstepCount {
public:
    explicit SubstepCount(std::uint64_t played = 0) : start_(played), played_(played) {}

    void end_substep(std::uint64_t played, bool counts);

    /// A game that was paused stays so.
    void follow_restore(std::uint64_t played);

    [[nodiscard]] std::uint64_t played() const { return played_; }
    [[nodiscard]] std::uint64_t count() const;
    [[nodiscard]] bool is_paused() const { return stop && *stop <= count(); }

    /// The game's time scale is left to the game.
    void set_pace(Pace& pace) const;

    std::optional<std::uint64_t> stop;  ///< The count at which it pauses.
    bool hurries = false;  ///< The substeps up to there run at once, whatever time the frames take.

private:
    std::uint64_t start_;
    std::uint64_t played_;
    std::vector<std::uint64_t> left_out_;  // `played` after each substep that didn't count
};

}  // namespace fixstep::detail
