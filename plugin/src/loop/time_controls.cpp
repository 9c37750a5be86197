#include <fixstep/time_controls.hpp>

#include <utility>

namespace fixstep::detail {

TimeControls& TimeControls::operator=(TimeControls&& other) noexcept {
    TimeControls old(std::move(other));
    loop_.swap(old.loop_);
    return *this;
}

TimeControls::~TimeControls() {
    if (loop_) {
        loop_->close();
    }
}

}  // namespace fixstep::detail
