#pragma once

#include <chrono>
#include <functional>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep {

namespace detail {
std::chrono::nanoseconds steady_now();
void steady_sleep_until(std::chrono::nanoseconds deadline);
}  // namespace detail

/// Real time, as the time budget, the automatic cap and the frame limiter see it. Nothing else in
/// fixstep reads a clock. It is std::chrono::steady_clock unless a test replaces the functions.
struct Clock {
    std::function<std::chrono::nanoseconds()> now = detail::steady_now;
    std::function<void(std::chrono::nanoseconds)> sleep_until = detail::steady_sleep_until;
};

}  // namespace fixstep
