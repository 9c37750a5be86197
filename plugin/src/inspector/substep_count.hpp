#pragma once

#include <cstdint>
#include <vector>

#include <fixstep/detail/cxx17.hpp>

namespace fixstep::detail {

/// The number that the panel, the verdict and --pause-at share: the substeps that count, on the way
/// from attach() to the present. Each call takes the stepper's Moment::played.
class SubstepCount {
public:
    explicit SubstepCount(std::uint64_t played) : start_(played), played_(played) {}

    void end_substep(std::uint64_t played, bool counts);

    /// After a restore.
    void go_to(std::uint64_t played);

    [[nodiscard]] std::uint64_t played() const { return played_; }
    [[nodiscard]] std::uint64_t value() const;

private:
    std::uint64_t start_;
    std::uint64_t played_;
    std::vector<std::uint64_t>
        left_out_;  // in order: `played` after each substep that didn't count
};

}  // namespace fixstep::detail
