#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/history/detail/any_world.hpp>
#include <fixstep/history/detail/harm.hpp>
#include <fixstep/history/detail/image.hpp>
#include <fixstep/history/detail/old_worlds.hpp>
#include <fixstep/history/detail/plot.hpp>

#include "detour.hpp"

namespace fixstep::detail {

inline constexpr const char* advice_on_destructors =
    "The past keeps a dropped object alive, so its destructor runs late. If that destroys a body, "
    "a fixture or a joint, write keep.owns(body) in its keep function. Make any other change to "
    "the world where the game drops the object";

/// Runs late destructors, each in its old world. When it ends, the present is back.
class Burial {
public:
    Burial(AnyWorld& world, AnyWorld::Presence presence, OldWorlds& worlds, Image& present,
           Harm& harm)
        : world_(&world), presence_(presence), worlds_(&worlds), present_(&present), harm_(&harm) {}

    /// For objects that left the game together. It destroys those that nothing else holds, with
    /// their members, and leaves their pointers null.
    void run(const std::vector<Plot*>& grave);

    /// A destructor may end the level.
    [[nodiscard]] AnyWorld::Presence presence() const { return presence_; }

    [[nodiscard]] const std::optional<std::string>& error() const { return error_; }

private:
    /// One that another object may hold. It is let go, so that it dies in the middle of that one's
    /// destructor, as it would have without fixstep.
    struct Member {
        Plot* plot;
        std::weak_ptr<void> pointer;
    };

    void enter(const OldWorld& world);
    [[nodiscard]] bool is_still_fit_for(const Plot& plot) const;
    void destroy(Plot& plot);
    void destroy_and_judge(Plot& plot);
    [[nodiscard]] std::string names_of_the_dead(const Plot& plot) const;

    AnyWorld* world_;
    AnyWorld::Presence presence_;
    OldWorlds* worlds_;
    Image* present_;
    Harm* harm_;
    std::optional<Detour> detour_;
    std::optional<std::string> error_;

    // Of the grave in hand.
    std::optional<AnyWorld::Counts> entered_;  // as its world was, if that has been restored
    std::vector<Member> members_;
    bool members_own_ = false;
    int members_bodies_ = 0;
};

}  // namespace fixstep::detail
