#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <vector>

#include <fixstep/detail/box2d3/api.hpp>

namespace fixstep::detail::box2d3 {

inline std::size_t slot_of(b2BodyId body) {
    return static_cast<std::size_t>(body.index1 - 1);
}

/// Every body of a world. Box2D 3 has no list of them, and no query finds one that is disabled, has
/// no shape, or has a mask of 0. But it counts them, and an id is only a slot and a generation,
/// which grows by one with each new body there. So ids are guessed until the count agrees.
class BodyIndex {
public:
    /// Calls `on_known(body)` for each body that the last update saw too, and `on_new(body)` for
    /// each other one.
    template <class OnKnown, class OnNew>
    void update(b2WorldId world, OnKnown on_known, OnNew on_new) {
        int missing = b2World_GetCounters(world).bodyCount;
        open_.clear();
        open_.reserve(ids_.capacity());
        for (std::size_t slot = 0; slot < ids_.size(); ++slot) {
            if (b2Body_IsValid(ids_[slot])) {
                on_known(ids_[slot]);
                --missing;
            } else {
                open_.push_back(slot);
            }
        }
        const auto take = [&](b2BodyId body) {
            grow(slot_of(body) + 1, body.world0);
            ids_[slot_of(body)] = body;
            on_new(body);
            --missing;
        };

        // A query takes half as long as a step, so it comes after the likeliest guesses.
        const auto world0 = static_cast<std::uint16_t>(world.index1 - 1);
        for (std::size_t tries = 2; missing > 0 && tries <= most_tries; tries *= 4) {
            guess(world0, tries, missing, take);
            if (missing > 0 && tries == 8) {
                for_each_shapes_body(world, [&](b2BodyId body) {
                    if (slot_of(body) >= ids_.size() || !same_id(ids_[slot_of(body)], body)) {
                        take(body);
                    }
                });
            }
        }
    }

    auto fields() { return std::tie(ids_); }

private:
    static constexpr std::size_t generations = 65'536;
    static constexpr std::size_t most_tries = 128 * generations;

    /// Tries so many generations of each open slot. Past the last known slot, it tries fewer the
    /// further it goes.
    template <class Take>
    void guess(std::uint16_t world0, std::size_t tries, const int& missing, Take take) {
        const auto try_ids = [&](b2BodyId id, std::size_t count) {
            for (count = (std::min)(count, generations); count > 0; --count) {
                ++id.generation;
                if (b2Body_IsValid(id)) {
                    take(id);
                    return;
                }
            }
        };
        for (std::size_t i = 0; i < open_.size() && missing > 0; ++i) {
            if (!b2Body_IsValid(ids_[open_[i]])) {
                try_ids(ids_[open_[i]], tries);
            }
        }
        for (std::size_t slot = ids_.size(); missing > 0 && slot - ids_.size() < tries; ++slot) {
            try_ids({static_cast<std::int32_t>(slot + 1), world0, 0},
                    tries / (slot - ids_.size() + 1));
        }
    }

    void grow(std::size_t size, std::uint16_t world0) {
        while (ids_.size() < size) {
            open_.push_back(ids_.size());
            ids_.push_back({static_cast<std::int32_t>(ids_.size() + 1), world0, 0});
        }
    }

    std::vector<b2BodyId> ids_;      // by slot: the newest that was seen there
    std::vector<std::size_t> open_;  // slots in which no body is known
};

}  // namespace fixstep::detail::box2d3
