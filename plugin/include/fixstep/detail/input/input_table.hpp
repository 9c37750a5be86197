#pragma once

#include <algorithm>
#include <vector>

#include <fixstep/detail/input/input_id.hpp>

namespace fixstep::detail {

/// Entries in the order of their `id`.
template <class Entry>
struct InputTable {
    std::vector<Entry> entries;

    [[nodiscard]] auto place_of(InputId id) const {
        return std::partition_point(entries.begin(), entries.end(),
                                    [&](const Entry& entry) { return entry.id < id; });
    }

    /// A new entry, if there is none.
    [[nodiscard]] Entry get(InputId id) const {
        const auto place = place_of(id);
        return place != entries.end() && place->id == id ? *place : Entry{id};
    }

    template <class Condition>
    void erase_if(Condition condition) {
        entries.erase(std::remove_if(entries.begin(), entries.end(), condition), entries.end());
    }

    Entry& operator[](InputId id) {
        const auto place = entries.begin() + (place_of(id) - entries.cbegin());
        return place != entries.end() && place->id == id ? *place
                                                         : *entries.insert(place, Entry{id});
    }
};

}  // namespace fixstep::detail
