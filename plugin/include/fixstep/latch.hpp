#pragma once

#include <cstdint>

#include <fixstep/detail/cxx17.hpp>

namespace fixstep {

/// Carries one button from frames to substeps, so that each press and each release reaches
/// exactly one substep, however many or few substeps a frame runs.
///
/// A substep sees one change at most. A quick tap is thus down for one whole substep, and a
/// double tap inside one frame is still two presses. Input does this for many buttons at once.
///
///     jump.press();                          // in the event loop, and release() likewise
///     if (jump.take().pressed) { leap(); }   // in every substep
class Latch {
public:
    struct State {
        bool down = false;
        bool pressed = false;   ///< It went down for this substep.
        bool released = false;  ///< It came up for this substep.
    };

    /// Call these from the game's events. Repeats, as from a held key, are ignored.
    void press() { change_to(true); }
    void release() { change_to(false); }

    /// Call once in each substep.
    State take() {
        if (changes_ == 0) {
            return {seen_down_, false, false};
        }
        --changes_;
        seen_down_ = !seen_down_;
        return {seen_down_, seen_down_, !seen_down_};
    }

    /// Forgets the changes that no substep has seen, such as taps in a pause menu.
    void clear() {
        changes_ = 0;
        seen_down_ = down_;
    }

private:
    void change_to(bool down) {
        changes_ += down == down_ ? 0 : 1;
        down_ = down;
    }

    std::uint64_t changes_ = 0;
    bool down_ = false;
    bool seen_down_ = false;
};

}  // namespace fixstep
