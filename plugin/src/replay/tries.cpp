#include "tries.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "../text/safe_text.hpp"
#include "destination.hpp"

namespace fixstep::detail {

Tries::Tries(Destination destination)
    : destination_(std::move(destination)), present_(destination_.open_first) {}

std::shared_ptr<const Tries::Mark> Tries::mark() {
    if (marks_.size() > 2 * marks_in_use_) {
        forget_unused_marks();
    }
    auto made = std::make_shared<Mark>(Mark{present_.size(), {}});
    marks_.push_back(made);
    return made;
}

void Tries::forget_unused_marks() {
    const auto is_unused = [](const auto& mark) { return mark.expired(); };
    marks_.erase(std::remove_if(marks_.begin(), marks_.end(), is_unused), marks_.end());
    marks_in_use_ = marks_.size();
}

bool Tries::is_at(const Mark& mark) const {
    std::uint64_t at = mark.shared_bytes;
    for (const Mark::Piece& piece : mark.pieces) {
        if (at + piece.length > present_.size() ||
            present_.read(at, at + piece.length) != piece.text->substr(0, piece.length)) {
            return false;
        }
        at += piece.length;
    }
    return at == present_.size();
}

bool Tries::keep_a_copy(const std::string& ending) {
    constexpr std::uint64_t piece_bytes = 1U << 20U;
    SafeText copy(destination_.open_another);
    for (std::uint64_t at = 0; at < present_.size(); at += piece_bytes) {
        const auto piece = present_.read(at, std::min(at + piece_bytes, present_.size()));
        if (!piece) {
            return false;
        }
        copy.append(*piece);
        copy.flush();
    }
    if (!destination_.keeps_newest_in_first) {
        std::swap(copy, present_);
    }
    copy.append(ending);
    abandoned_.push_back(std::move(copy));
    return true;
}

bool Tries::go_to(const Mark& mark) {
    const std::uint64_t cut = mark.shared_bytes;
    std::optional<std::string> text = present_.read(cut, present_.size());
    if (!text || !present_.cut_to(cut)) {
        return false;
    }
    const auto tail = std::make_shared<const std::string>(std::move(*text));
    for (const std::weak_ptr<Mark>& each : marks_) {
        if (const auto later = each.lock(); later && later->shared_bytes > cut) {
            const auto length = static_cast<std::size_t>(later->shared_bytes - cut);
            later->pieces.insert(later->pieces.begin(), {tail, length});
            later->shared_bytes = cut;
        }
    }
    for (const Mark::Piece& piece : mark.pieces) {
        present_.append(std::string_view(*piece.text).substr(0, piece.length));
    }
    return true;
}

bool Tries::flush() {
    const bool is_present_written = present_.flush();
    while (!abandoned_.empty() && abandoned_.front().flush()) {
        abandoned_.erase(abandoned_.begin());
    }
    return is_present_written && abandoned_.empty();
}

}  // namespace fixstep::detail
