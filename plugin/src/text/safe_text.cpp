#include "safe_text.hpp"

#include <utility>

namespace fixstep::detail {

SafeText::SafeText(Open open) : open_(std::move(open)) {}

bool SafeText::flush() {
    if (!file_) {
        file_ = open_();
    }
    if (!file_) {
        return false;
    }
    waiting_.erase(0, file_->append(waiting_));
    return waiting_.empty();
}

}  // namespace fixstep::detail
