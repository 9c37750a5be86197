#pragma once

#include <fixstep/history/detail/image.hpp>
#include <fixstep/history/detail/saved_world.hpp>

namespace fixstep {

/// A world and its stepper at one moment. After restore() the game goes on bit for bit as it did.
/// Pointers, ids and userData from that moment are valid again, and later ones aren't.
///
/// It holds addresses, so it is no save file. Keep the game's own state beside it.
///
///     const fixstep::Checkpoint start(physics);
///     if (player_died) start.restore(physics);
class Checkpoint {
public:
    explicit Checkpoint(Stepper& physics) { save(physics); }

    /// Saves again, in the memory that it has. Throws std::logic_error inside Box2D's step or
    /// as_drawn.
    void save(Stepper& physics) { detail::save_state(physics, image_); }

    /// Between frames, or in `after`. Anywhere else, or for another world, it throws
    /// std::logic_error and changes nothing.
    void restore(Stepper& physics) const { detail::restore_state(physics, image_); }

private:
    detail::Image image_;
};

}  // namespace fixstep
