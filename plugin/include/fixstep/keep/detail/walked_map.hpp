#pragma once

#include <cstddef>
#include <functional>
#include <unordered_map>
#include <utility>
#include <vector>

#include <fixstep/detail/cxx17.hpp>

namespace fixstep::detail {

/// A map whose keys are looked up in much the same order, time after time. Each item remembers
/// which came after it. So most lookups skip the hash table, whose nodes are seldom in the cache.
/// To add or take out a key may move any item.
template <class Key, class Value, class Hash = std::hash<Key>>
class WalkedMap {
public:
    struct Item {
        Key key;
        Value value;
        std::size_t follower = 0;  ///< Only a guess.
    };

    /// In no order.
    [[nodiscard]] const std::vector<Item>& items() const { return items_; }

    /// The next lookup of a walk. Null if the key isn't there.
    Value* walk_to(const Key& key) {
        if (last_ < items_.size()) {
            const std::size_t guess = items_[last_].follower;
            if (guess < items_.size() && items_[guess].key == key) {
                last_ = guess;
                return &items_[guess].value;
            }
        }
        return jump_to(key);
    }

    /// A lookup that is no part of a walk.
    [[nodiscard]] const Value* find(const Key& key) const {
        const auto place = places_.find(key);
        return place == places_.end() ? nullptr : &items_[place->second].value;
    }

    /// The key must be new. If memory runs out, nothing changes.
    void add(const Key& key, Value value) {
        if (items_.size() == items_.capacity()) {
            items_.reserve(2 * items_.size() + 1);
        }
        places_.emplace(key, items_.size());
        items_.push_back({key, std::move(value)});
    }

    /// The key must be there.
    Value take_out(const Key& key) {
        const std::size_t place = places_.at(key);
        std::swap(items_[place], items_.back());
        places_.at(items_[place].key) = place;
        places_.erase(items_.back().key);
        Value value = std::move(items_.back().value);
        items_.pop_back();
        return value;
    }

    void clear() {
        items_.clear();
        places_.clear();
    }

private:
    /// After a wrong guess. It is apart, so that the rest is short enough to be inlined.
    Value* jump_to(const Key& key) {
        const auto place = places_.find(key);
        if (place == places_.end()) {
            return nullptr;
        }
        if (last_ < items_.size()) {
            items_[last_].follower = place->second;
        }
        last_ = place->second;
        return &items_[last_].value;
    }

    std::vector<Item> items_;
    std::unordered_map<Key, std::size_t, Hash> places_;
    std::size_t last_ = 0;  // where the walk is
};

}  // namespace fixstep::detail
