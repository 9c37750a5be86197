#pragma once

#include <cstddef>
#include <vector>

namespace fixstep::detail {

/// The objects that one save has met. It is a flat hash table, because a history fills one in every
/// substep, and std::unordered_set would allocate for each object.
class Visits {
public:
    /// False if it has this address with this size already. `object` must not be null.
    bool add(const void* object, std::size_t size);

private:
    struct Visit {
        const void* object = nullptr;
        std::size_t size = 0;
    };

    /// The slot that holds it, or else the empty one where it belongs.
    Visit& slot_for(const Visit& visit);
    void grow();

    std::vector<Visit> slots_;  // a power of two, and at most half are used
    std::size_t count_ = 0;
};

}  // namespace fixstep::detail
