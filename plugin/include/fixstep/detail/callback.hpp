#pragma once

#include <type_traits>
#include <utility>

#include <fixstep/frame.hpp>

namespace fixstep::detail {

/// Calls a callback that may return nothing or a Flow.
template <class Callback, class Argument>
Flow call_for_flow(Callback& callback, Argument argument) {
    using Result = std::invoke_result_t<Callback&, Argument&>;
    static_assert(std::is_void_v<Result> || std::is_same_v<Result, Flow>,
                  "this callback must return void or fixstep::Flow; to end the frame early, "
                  "return fixstep::Flow::stop");
    if constexpr (std::is_same_v<Result, Flow>) {
        return callback(argument);
    } else {
        callback(argument);
        return Flow::proceed;
    }
}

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
