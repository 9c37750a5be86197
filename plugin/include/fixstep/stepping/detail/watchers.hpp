#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include <fixstep/detail/cxx17.hpp>

namespace fixstep::detail {

/// A stepper's watches. Any of them may make or end others, or itself.
class Watchers {
public:
    /// It is called while the result lives.
    std::shared_ptr<const void> add(std::function<void()> call);

    /// Before a substep: only those that exist now are told of it. Returns their number.
    std::size_t count();

    /// The world has finished a substep, which the first `count` must hear of.
    void owe(std::size_t count);

    /// Calls those that are owed a call. After an exception, it goes on with the rest.
    void call();

    void call_all();

private:
    std::vector<std::weak_ptr<std::function<void()>>> calls_;
    std::size_t next_ = 0;
    std::size_t owed_ = 0;
};

}  // namespace fixstep::detail
