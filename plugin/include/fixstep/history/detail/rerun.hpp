#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include <fixstep/history/detail/states.hpp>
#include <fixstep/input/detail/live_input.hpp>
#include <fixstep/stepping/detail/outside_forces.hpp>

namespace fixstep::detail {

/// While it lives, substeps get what they had the first time. Then all that the kept inputs had
/// waiting goes on waiting, whatever the callbacks did to them.
class Rerun {
public:
    /// For the substeps from `from` to before `present`. Both states must be held.
    Rerun(const States& states, std::uint64_t from, std::uint64_t present);
    Rerun(const Rerun&) = delete;
    Rerun& operator=(const Rerun&) = delete;
    ~Rerun();

    /// Gives the next substep its input, and returns its forces.
    const OutsideForces& next();

private:
    std::vector<States::Lead> leads_;
    std::size_t next_ = 0;
    std::map<LiveInput*, LiveInput> waiting_;  // by the place that each goes back to
    std::vector<std::shared_ptr<const void>> given_;
};

}  // namespace fixstep::detail
