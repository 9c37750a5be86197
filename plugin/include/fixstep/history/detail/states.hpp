#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <utility>

#include <fixstep/history/detail/delta.hpp>
#include <fixstep/history/detail/image.hpp>

namespace fixstep::detail {

/// One state for each of a run of substeps. Only the one at the cursor is whole. The others are
/// deltas from their neighbours.
class States {
public:
    /// What goes with an image.
    struct Extras {
        double length = 0;               ///< Seconds, of the substep that led to it.
        std::function<void()> put_back;  ///< The game's own struct.
        std::size_t bytes = 0;           ///< Of that struct.
    };

    explicit States(double seconds) : most_seconds_(seconds) {}

    /// Write the next state here, and then call add().
    Image& draft() { return draft_; }

    /// The states from `index` on go. So do all others, unless the one before it is held.
    void add(std::uint64_t index, Extras extras) {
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

    void clear() {
        entries_.clear();
        entry_bytes_ = 0;
        seconds_ = 0;
    }

    [[nodiscard]] std::uint64_t oldest() const { return oldest_; }
    [[nodiscard]] std::uint64_t newest() const { return oldest_ + entries_.size() - 1; }
    [[nodiscard]] bool holds(std::uint64_t index) const {
        return index >= oldest_ && index - oldest_ < entries_.size();
    }

    /// These two need an index that is held.
    const Image& image_at(std::uint64_t index) {
        for (; cursor_ > index; --cursor_) {
            apply_delta(entries_[static_cast<std::size_t>(cursor_ - oldest_)].delta, whole_);
        }
        for (; cursor_ < index; ++cursor_) {
            apply_delta(entries_[static_cast<std::size_t>(cursor_ + 1 - oldest_)].delta, whole_);
        }
        return whole_;
    }

    [[nodiscard]] const Extras& extras_at(std::uint64_t index) const {
        return entries_[static_cast<std::size_t>(index - oldest_)].extras;
    }

    [[nodiscard]] std::size_t bytes() const {
        return entry_bytes_ + whole_.bytes() + draft_.bytes() +
               scratch_.capacity() * sizeof(std::uint32_t);
    }

    void set_max_bytes(std::size_t bytes) {
        max_bytes_ = bytes;
        trim();
    }

private:
    struct Entry {
        Delta delta;  // from the one before; empty in the oldest
        Extras extras;

        [[nodiscard]] std::size_t bytes() const {
            return sizeof(Entry) + delta.capacity() * sizeof(std::uint32_t) + extras.bytes;
        }
    };

    void drop_oldest() {
        entry_bytes_ -= entries_[0].bytes() + entries_[1].bytes();
        entries_.pop_front();
        ++oldest_;
        Entry& first = entries_.front();
        first.delta = Delta();
        entry_bytes_ += first.bytes();
        seconds_ -= first.extras.length;
    }

    void drop_newest() {
        entry_bytes_ -= entries_.back().bytes();
        seconds_ -= entries_.back().extras.length;
        entries_.pop_back();
    }

    // The state at the cursor always stays.
    void trim() {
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

    std::deque<Entry> entries_;
    std::uint64_t oldest_ = 0;
    std::uint64_t cursor_ = 0;
    Image whole_;
    Image draft_;
    Delta scratch_;
    double seconds_ = 0;  // from the oldest to the newest
    double most_seconds_;
    std::size_t entry_bytes_ = 0;
    std::size_t max_bytes_ = 256'000'000;
};

}  // namespace fixstep::detail
