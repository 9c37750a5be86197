#include <fixstep/detail/history/states.hpp>

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>

#include <fixstep/detail/history/delta.hpp>
#include <fixstep/detail/history/image.hpp>

namespace fixstep::detail {

std::size_t States::Entry::bytes() const {
    return sizeof(Entry) + delta.bytes() + extras.game->bytes() + extras.inputs.bytes();
}

void States::add(std::uint64_t index, Extras extras, bool follows) {
    assert(!follows || holds(index - 1));
    Entry entry{{}, std::move(extras)};
    if (follows) {
        image_at(index - 1);
        entry.delta = Delta(whole_, draft_, scratch_);
    }
    entries_.push_back(std::move(entry));

    // Nothing throws from here on.
    oldest_ = follows ? oldest_ : index;
    const auto first_gone = entries_.begin() + static_cast<std::ptrdiff_t>(index - oldest_);
    const auto added = entries_.end() - 1;
    std::for_each(first_gone, added, [&](const Entry& gone) { forget(gone); });
    entries_.erase(first_gone, added);
    entry_bytes_ += entries_.back().bytes();
    seconds_ = follows ? seconds_ + entries_.back().extras.inputs.length : 0;
    std::swap(whole_, draft_);
    cursor_ = index;
}

void States::cut_after(std::uint64_t index) {
    image_at(index);
    while (newest() > index) {
        drop_newest();
    }
}

void States::forget(const Entry& entry) {
    entry_bytes_ -= entry.bytes();
    seconds_ -= entry.extras.inputs.length;
}

bool States::holds(std::uint64_t index) const {
    return index >= oldest_ && index - oldest_ < entries_.size();
}

const Image& States::image_at(std::uint64_t index) {
    assert(holds(index));
    for (; cursor_ > index; --cursor_) {
        entries_[static_cast<std::size_t>(cursor_ - oldest_)].delta.apply_to(whole_, scratch_);
    }
    for (; cursor_ < index; ++cursor_) {
        entries_[static_cast<std::size_t>(cursor_ + 1 - oldest_)].delta.apply_to(whole_, scratch_);
    }
    return whole_;
}

const States::Extras& States::extras_at(std::uint64_t index) const {
    assert(holds(index));
    return entries_[static_cast<std::size_t>(index - oldest_)].extras;
}

std::size_t States::bytes() const {
    return entry_bytes_ + whole_.bytes() + draft_.bytes() +
           scratch_.capacity() * sizeof(std::uint32_t);
}

void States::drop_oldest() {
    assert(oldest_ < cursor_);
    entry_bytes_ -= entries_[0].bytes() + entries_[1].bytes();
    entries_.pop_front();
    ++oldest_;
    Entry& first = entries_.front();
    first.delta = Delta();
    entry_bytes_ += first.bytes();
    seconds_ -= first.extras.inputs.length;
}

void States::drop_newest() {
    assert(newest() > cursor_);
    forget(entries_.back());
    entries_.pop_back();
}

// The state at the cursor always stays.
void States::trim(std::size_t other_bytes) {
    const auto is_too_large = [&] { return bytes() + other_bytes > max_bytes_; };
    const auto oldest_is_spare = [&] {
        const double length = entries_[1].extras.inputs.length;
        return seconds_ - length > most_seconds_ - 0.001 * length;
    };
    while (oldest_ < cursor_ && (is_too_large() || oldest_is_spare())) {
        drop_oldest();
    }
    while (newest() > cursor_ && is_too_large()) {
        drop_newest();
    }
}

}  // namespace fixstep::detail
