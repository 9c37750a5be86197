#include "try_copy.hpp"

#include <cstdint>
#include <memory>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/history/destructors/any_world.hpp>
#include <fixstep/detail/history/image.hpp>
#include <fixstep/detail/history/part.hpp>
#include <fixstep/detail/keep/class_of.hpp>
#include <fixstep/detail/keep/keep_walk.hpp>

#include "scoped_world_restore.hpp"

namespace fixstep::detail {

void try_copy(AnyWorld& world, Class type, const KeepWalk::MakeCopy& make) {
    const auto fingerprint = [&] {
        std::uint64_t sum = 0;
        for (const Part& part : world.parts()) {
            sum += part.fingerprint;
        }
        return sum;
    };
    Image present;
    ScopedWorldRestore scope(world, present);
    const std::uint64_t before = fingerprint();
    std::shared_ptr<const void> copy = make();
    scope.is_changed = fingerprint() != before;
    copy.reset();
    scope.is_changed = scope.is_changed || fingerprint() != before;
    if (scope.is_changed) {
        fail_misuse("fixstep: to copy or destroy a " + type.name() +
                    " changes the world, so it can't be copied into the past. Hold it by "
                    "std::shared_ptr, and write keep.owns(body) in its keep function");
    }
}

}  // namespace fixstep::detail
