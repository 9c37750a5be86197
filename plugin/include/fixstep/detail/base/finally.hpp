#pragma once

#include <utility>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// Runs `action` when the scope ends, by an exception or not. Unlike `try`, it also compiles in a
/// game that has exceptions switched off.
template <class Action>
class Finally {
public:
    explicit Finally(Action action) : action_(std::move(action)) {}
    Finally(const Finally&) = delete;
    Finally& operator=(const Finally&) = delete;
    ~Finally() { action_(); }

private:
    Action action_;
};

}  // namespace fixstep::detail
