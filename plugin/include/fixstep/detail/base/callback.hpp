#pragma once

#include <type_traits>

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

}  // namespace fixstep::detail
