#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include <fixstep/detail/cxx17.hpp>

namespace fixstep::detail {

/// A stepper's watches. Any of them may make or end others, or itself.
class Watchers {
public:
    /// It is called while the result lives.
    std::shared_ptr<const void> add(std::function<void()> call) {
        auto kept = std::make_shared<std::function<void()>>(std::move(call));
        calls_.push_back(kept);
        return kept;
    }

    /// Before a substep: only those that exist now are told of it. Returns their number.
    std::size_t count() {
        const auto has_ended = [](const auto& call) { return call.expired(); };
        calls_.erase(std::remove_if(calls_.begin(), calls_.end(), has_ended), calls_.end());
        return calls_.size();
    }

    /// The world has finished a substep, which the first `count` must hear of.
    void owe(std::size_t count) {
        next_ = 0;
        owed_ = count;
    }

    /// Calls those that are owed a call. After an exception, it goes on with the rest.
    void call() {
        while (next_ < owed_ && next_ < calls_.size()) {
            if (const auto watcher = calls_[next_++].lock(); watcher && *watcher) {
                (*watcher)();
            }
        }
    }

private:
    std::vector<std::weak_ptr<std::function<void()>>> calls_;
    std::size_t next_ = 0;
    std::size_t owed_ = 0;
};

}  // namespace fixstep::detail
