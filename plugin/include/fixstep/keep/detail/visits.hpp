#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>

#include <fixstep/keep/detail/walked_map.hpp>

namespace fixstep::detail {

/// The objects that a walk has met. It lasts from walk to walk, so only a new object allocates.
class Visits {
public:
    void begin_walk();

    /// False if this walk has met this address with this size already.
    bool add(const void* object, std::size_t size) {
        std::uint64_t* const last_walk = last_walks_.walk_to({object, size});
        if (last_walk == nullptr) {
            add_new({object, size});
        } else if (std::exchange(*last_walk, walk_) == walk_) {
            return false;
        }
        ++met_;
        return true;
    }

private:
    using Key = std::pair<const void*, std::size_t>;
    struct KeyHash {
        std::size_t operator()(const Key& key) const noexcept {
            return std::hash<const void*>()(key.first);
        }
    };

    void add_new(Key key);

    WalkedMap<Key, std::uint64_t, KeyHash> last_walks_;  // in which each was met
    std::uint64_t walk_ = 0;
    std::size_t met_ = 0;  // in this walk
};

}  // namespace fixstep::detail
