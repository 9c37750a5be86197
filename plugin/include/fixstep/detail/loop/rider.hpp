#pragma once

#include <optional>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

class Loop;

/// How step() takes a frame's time.
struct Pace {
    double speed = 1;            ///< Multiplies the game's own time scale.
    std::optional<int> exactly;  ///< So many substeps, whatever time the frame took.
};

/// Rides along with a Loop, and is told what happens to it. The calls stand in their order.
class Rider {
public:
    Rider() = default;
    Rider(const Rider&) = delete;
    Rider& operator=(const Rider&) = delete;
    virtual ~Rider() = default;

    /// Asked as a frame begins, and before each substep: a count of 0 ends the frame there.
    virtual void set_pace(Pace& /*pace*/) const {}

    /// The loop is about to see whether a substep is due. There may be none.
    virtual void prepare_substep(Loop& /*loop*/) {}

    /// One is due. The world is still as the last one left it.
    virtual void begin_substep(Loop& /*loop*/) {}

    /// The world is about to step, or an update has returned without stepping it.
    virtual void prepare_world_step(Loop& /*loop*/) {}

    /// The world has stepped, so the substep counts. The rest of the game's code comes next.
    virtual void end_substep(Loop& /*loop*/) {}

    /// The game's code has returned. If it threw, this comes as the next frame begins. A rider that
    /// joined during the substep isn't told. Mind Loop::may_have_lost_world.
    virtual void after_substep(Loop& /*loop*/) {}

    virtual void follow_reset(Loop& /*loop*/) {}

    /// The world and the loop have gone to another moment.
    virtual void follow_restore(Loop& /*loop*/) {}
};

}  // namespace fixstep::detail
