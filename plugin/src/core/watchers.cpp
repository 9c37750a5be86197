#include <fixstep/stepping/detail/watchers.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <utility>

namespace fixstep::detail {

std::shared_ptr<const void> Watchers::add(std::function<void()> call) {
    auto kept = std::make_shared<std::function<void()>>(std::move(call));
    calls_.push_back(kept);
    return kept;
}

std::size_t Watchers::count() {
    const auto has_ended = [](const auto& call) { return call.expired(); };
    calls_.erase(std::remove_if(calls_.begin(), calls_.end(), has_ended), calls_.end());
    return calls_.size();
}

void Watchers::owe(std::size_t count) {
    next_ = 0;
    owed_ = count;
}

void Watchers::call() {
    while (next_ < owed_ && next_ < calls_.size()) {
        if (const auto watcher = calls_[next_++].lock(); watcher && *watcher) {
            (*watcher)();
        }
    }
}

void Watchers::call_all() {
    owe(count());
    call();
}

}  // namespace fixstep::detail
