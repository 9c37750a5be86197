#include <fixstep/history/detail/states.hpp>

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>

#include <fixstep/history/detail/delta.hpp>
#include <fixstep/history/detail/image.hpp>

namespace fixstep::detail {

void States::add(std::uint64_t index, Extras extras) {
    Entry entry{{}, std::move(extras)};
    if (index > 0 && holds(index - 1)) {
        image_at(index - 1);
        while (newest() >= index) {
            drop_newest();
        }
        entry.delta = delta_between(whole_, draft_, scratch_);
        seconds_ += entry.extras.length;
    } else {
        clear();
        oldest_ = index;
    }
    std::swap(whole_, draft_);
    cursor_ = index;
    entry_bytes_ += entry.bytes();
    entries_.push_back(std::move(entry));
    trim();
}

void States::clear() {
    entries_.clear();
    entry_bytes_ = 0;
    seconds_ = 0;
}

bool States::holds(std::uint64_t index) const {
    return index >= oldest_ && index - oldest_ < entries_.size();
}

const Image& States::image_at(std::uint64_t index) {
    assert(holds(index));
    for (; cursor_ > index; --cursor_) {
        apply_delta(entries_[static_cast<std::size_t>(cursor_ - oldest_)].delta, whole_);
    }
    for (; cursor_ < index; ++cursor_) {
        apply_delta(entries_[static_cast<std::size_t>(cursor_ + 1 - oldest_)].delta, whole_);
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

void States::set_max_bytes(std::size_t bytes) {
    max_bytes_ = bytes;
    trim();
}

void States::drop_oldest() {
    assert(oldest_ < cursor_);
    entry_bytes_ -= entries_[0].bytes() + entries_[1].bytes();
    entries_.pop_front();
    ++oldest_;
    Entry& first = entries_.front();
    first.delta = Delta();
    entry_bytes_ += first.bytes();
    seconds_ -= first.extras.length;
}

void States::drop_newest() {
    assert(newest() > cursor_);
    entry_bytes_ -= entries_.back().bytes();
    seconds_ -= entries_.back().extras.length;
    entries_.pop_back();
}

// The state at the cursor always stays.
void States::trim() {
    const auto oldest_is_spare = [&] {
        const double length = entries_[1].extras.length;
        return seconds_ - length > most_seconds_ - 0.001 * length;
    };
    while (oldest_ < cursor_ && (bytes() > max_bytes_ || oldest_is_spare())) {
        drop_oldest();
    }
    while (newest() > cursor_ && bytes() > max_bytes_) {
        drop_newest();
    }
}

}  // namespace fixstep::detail
