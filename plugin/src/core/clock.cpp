#include <fixstep/clock.hpp>

#include <thread>

namespace fixstep::detail {

using Steady = std::chrono::steady_clock;

std::chrono::nanoseconds steady_now() {
    return Steady::now().time_since_epoch();
}

void steady_sleep_until(std::chrono::nanoseconds deadline) {
    std::this_thread::sleep_until(Steady::time_point() + deadline);
}

}  // namespace fixstep::detail
