#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <fixstep/history/detail/old_worlds.hpp>
#include <fixstep/keep/detail/owned.hpp>
#include <fixstep/keep/detail/survey.hpp>

namespace fixstep::detail {

/// An object that fixstep holds on to, so that its destructor can't run by accident.
struct HeldObject {
    SharedObject object;
    std::vector<Owned> owned;  ///< None is null.

    [[nodiscard]] bool is_held_only_here() const { return object.pointer.use_count() == 1; }
};

/// One that has left the game.
struct Plot : HeldObject {
    std::uint64_t grave = 0;  ///< Shared by those that left together.
    std::uint64_t order = 0;
    std::shared_ptr<const OldWorld> world;  ///< That they left. Null if all of them are harmless.
    bool is_broken = false;                 ///< Something that it owns was gone from there already.
    bool is_of_this_past = true;            ///< There has been no restore since.
};

}  // namespace fixstep::detail
