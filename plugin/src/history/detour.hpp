#pragma once

#include <fixstep/history/detail/any_world.hpp>
#include <fixstep/history/detail/image.hpp>

namespace fixstep::detail {

/// While it lives, the world may be changed in any way, and no listener hears of it. Then the world
/// is as it was.
class Detour {
public:
    /// `present` is room to work in.
    Detour(AnyWorld& world, Image& present) : world_(&world), present_(&present) {
        world.save(present);
        world.swap_listeners();
    }
    Detour(const Detour&) = delete;
    Detour& operator=(const Detour&) = delete;

    ~Detour() {  // NOLINT(bugprone-exception-escape): with no memory, there is no way back
        if (world_->presence() == AnyWorld::Presence::is_gone) {
            return;  // a destructor has ended the level
        }
        if (is_changed) {
            world_->restore(*present_);
        }
        world_->swap_listeners();
    }

    bool is_changed = false;

private:
    AnyWorld* world_;
    Image* present_;
};

}  // namespace fixstep::detail
