#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include <fixstep/history/detail/any_world.hpp>
#include <fixstep/history/detail/harm.hpp>
#include <fixstep/history/detail/image.hpp>
#include <fixstep/history/detail/old_worlds.hpp>
#include <fixstep/history/detail/plot.hpp>
#include <fixstep/keep/detail/survey.hpp>

namespace fixstep::detail {

/// Holds the objects that have left the game, while saved states still point to them. Then it has
/// each destructor run in the world that its object last lived in.
class Graves {
public:
    explicit Graves(AnyWorld& world) : world_(&world) {}
    Graves(const Graves&) = delete;
    Graves& operator=(const Graves&) = delete;

    /// The destructors that haven't run by now never do.
    ~Graves();

    /// Objects that leave the game together, from the world as it is now.
    void add(const std::vector<HeldObject>& dead);

    [[nodiscard]] bool holds(const void* address) const { return plots_.count(address) != 0; }

    /// For one that is back in the game.
    std::optional<HeldObject> take_out(const void* address);

    /// From an earlier stepper of the same world.
    void take_over(Graves& other);

    /// The world has gone to another moment, so it no longer has what the dead left in it.
    void follow_restore();

    /// Those that left a second ago, and that the world still points to.
    [[nodiscard]] std::vector<const void*> find_orphans(double seconds_passed);

    /// Throws std::logic_error if that orphan is still here.
    void require_back_in_play(const void* orphan) const;

    /// Runs the destructors that are due, as far as that is safe. Returns an error for the game, if
    /// one changed the world in a way that `owns` hadn't told of.
    [[nodiscard]] std::optional<std::string> bury(AnyWorld::Presence presence);

    /// Whether a destructor can run in the present, though the world can't be looked at. Unless
    /// it is harmless, the world must still have what its object left there.
    [[nodiscard]] bool can_run_blind(const SharedObject& object, AnyWorld::Presence presence) const;

    /// Lets go of it, but its destructor never runs.
    static void abandon(HeldObject& held);

    [[nodiscard]] std::size_t bytes() const { return worlds_.bytes() + present_.bytes(); }

private:
    /// One that the world may still point to.
    struct Newcomer {
        const void* address;
        std::uint64_t order;  ///< Of its plot. Another object may have its address by now.
        double seconds;       ///< When it left.
    };

    [[nodiscard]] bool can_bury(const Plot& plot, AnyWorld::Presence presence) const;
    [[nodiscard]] std::vector<std::vector<Plot*>> due_graves(AnyWorld::Presence presence);

    AnyWorld* world_;
    OldWorlds worlds_;
    Image present_;                                // room for a Detour
    std::unordered_map<const void*, Plot> plots_;  // by the object's address
    Harm harm_;
    std::deque<Newcomer> newcomers_;  // oldest first
    double seconds_ = 0;              // of game time
    std::uint64_t count_ = 0;
};

}  // namespace fixstep::detail
