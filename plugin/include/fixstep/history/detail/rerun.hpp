#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <vector>

#include <fixstep/history/detail/states.hpp>
#include <fixstep/input/detail/input_state.hpp>
#include <fixstep/input/detail/live_input.hpp>
#include <fixstep/stepping/detail/loop.hpp>
#include <fixstep/stepping/detail/outside_forces.hpp>
#include <fixstep/stepping/detail/rider.hpp>

namespace fixstep::detail {

/// While it rides along, substeps get what they had the first time. Then all that the kept inputs
/// had waiting goes on waiting, whatever the callbacks did to them.
class Rerun final : public Rider {
public:
    using SetForces = std::function<void(const OutsideForces&)>;

    /// For the substeps from `from` to before `present`. Both states must be held.
    Rerun(const States& states, std::uint64_t from, std::uint64_t present, SetForces set_forces);
    ~Rerun() override;

    void prepare_substep(Loop& loop) override;

private:
    std::vector<States::Extras> ends_;  // of each substep; their games keep the inputs alive
    std::size_t next_ = 0;
    SetForces set_forces_;
    std::map<LiveInput*, LiveInput> waiting_;  // by the place that each goes back to
    std::vector<std::shared_ptr<const InputState>> given_;
};

}  // namespace fixstep::detail
