#pragma once

#include <fixstep/detail/history/destructors/any_world.hpp>
#include <fixstep/detail/history/image.hpp>

namespace fixstep::detail {

/// While it lives, the world may be changed in any way, and no listener hears of it. Then the world
/// is as it was.
class ScopedWorldRestore {
public:
    /// `present` is room to work in.
    ScopedWorldRestore(AnyWorld& world, Image& present) : world_(&world), present_(&present) {
        world.save(present);
        world.swap_listeners();
    }
    ScopedWorldRestore(const ScopedWorldRestore&) = delete;
    ScopedWorldRestore& operator=(const ScopedWorldRestore&) = delete;

    ~ScopedWorldRestore() {  // NOLINT(bugprone-exception-escape): with no memory, there is no way
                             // back
        if (!world_->is_there()) {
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
