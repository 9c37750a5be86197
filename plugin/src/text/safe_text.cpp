#include "safe_text.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace fixstep::detail {

SafeText::SafeText(Open open) : open_(std::move(open)) {}

bool SafeText::flush() {
    if (!file_) {
        file_ = open_();
    }
    if (!file_ || waiting_.empty()) {
        return file_.has_value();
    }
    std::size_t count = file_->write(written_, waiting_);
    if (count > 0 && count < waiting_.size()) {
        const std::size_t whole_lines = waiting_.rfind('\n', count - 1) + 1;  // 0 if there is none
        count = file_->cut_to(written_ + whole_lines) ? whole_lines : count;
    }
    written_ += count;
    waiting_.erase(0, count);
    return waiting_.empty();
}

std::optional<std::string> SafeText::read(std::uint64_t from, std::uint64_t to) const {
    std::optional<std::string> text = "";
    if (from < written_) {
        const auto count = static_cast<std::size_t>(std::min(to, written_) - from);
        text = file_ ? file_->read(from, count) : std::nullopt;
    }
    if (text && to > written_) {
        const std::uint64_t start = std::max(from, written_);
        text->append(waiting_, static_cast<std::size_t>(start - written_),
                     static_cast<std::size_t>(to - start));
    }
    return text;
}

bool SafeText::cut_to(std::uint64_t size) {
    if (size < written_ && !(file_ && file_->cut_to(size))) {
        return false;
    }
    written_ = std::min(written_, size);
    waiting_.resize(static_cast<std::size_t>(size - written_));
    return true;
}

}  // namespace fixstep::detail
