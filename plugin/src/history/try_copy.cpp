#include "try_copy.hpp"

#include <memory>

#include <fixstep/detail/fail.hpp>
#include <fixstep/history/detail/any_world.hpp>
#include <fixstep/history/detail/image.hpp>
#include <fixstep/keep/detail/class_of.hpp>
#include <fixstep/keep/detail/survey.hpp>

#include "detour.hpp"

namespace fixstep::detail {

void try_copy(AnyWorld& world, Class type, const Survey::MakeCopy& make) {
    Image present;
    Detour detour(world, present);
    const AnyWorld::Counts before = world.counts();
    std::shared_ptr<const void> copy = make();
    const AnyWorld::Counts with_copy = world.counts();
    copy.reset();
    detour.is_changed = !(with_copy == before && world.counts() == before);
    if (detour.is_changed) {
        fail_misuse("fixstep: to copy or destroy a " + type.name() +
                    " changes the world, so it can't be copied into the past. Hold it by "
                    "std::shared_ptr, and write keep.owns(body) in its keep function");
    }
}

}  // namespace fixstep::detail
