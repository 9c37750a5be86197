#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <vector>

#include <fixstep/detail/history/delta.hpp>
#include <fixstep/detail/history/image.hpp>
#include <fixstep/detail/history/saved_game.hpp>
#include <fixstep/detail/history/substep_inputs.hpp>
#include <fixstep/settings.hpp>

namespace fixstep::detail {

/// One state for each of a run of substeps. Only the one at the cursor is whole. The others are
/// deltas from their neighbours.
class States {
public:
    /// What goes with an image.
    struct Extras {
        std::uint64_t id = 0;  ///< Of its Moment.
        std::shared_ptr<const SavedGame> game;
        SubstepInputs inputs;
        std::uint64_t fingerprint = 0;  ///< Of its world.
        Settings settings;
    };

    explicit States(double seconds) : most_seconds_(seconds) {}

    /// Write the next state here, and then call add().
    Image& draft() { return draft_; }

    /// The states from `index` on go. So do all others, unless it `follows` the one before it. If
    /// it throws, it changes nothing.
    void add(std::uint64_t index, Extras extras, bool follows);

    /// Drops what is too old, or over the cap. `other_bytes` count towards that.
    void trim(std::size_t other_bytes);

    /// The states after `index` go. It must be held.
    void cut_after(std::uint64_t index);

    [[nodiscard]] std::uint64_t oldest() const { return oldest_; }
    [[nodiscard]] std::uint64_t newest() const { return oldest_ + entries_.size() - 1; }
    [[nodiscard]] bool holds(std::uint64_t index) const;

    const Image& image_at(std::uint64_t index);

    [[nodiscard]] const Extras& extras_at(std::uint64_t index) const;

    [[nodiscard]] std::size_t bytes() const;

    void set_max_bytes(std::size_t bytes) { max_bytes_ = bytes; }

private:
    struct Entry {
        Delta delta;  // from the one before; empty in the oldest
        Extras extras;

        [[nodiscard]] std::size_t bytes() const;
    };

    void drop_oldest();
    void drop_newest();
    void forget(const Entry& entry);

    std::deque<Entry> entries_;
    std::uint64_t oldest_ = 0;
    std::uint64_t cursor_ = 0;
    Image whole_;
    Image draft_;
    std::vector<std::uint32_t> scratch_;
    double seconds_ = 0;  // from the oldest to the newest
    double most_seconds_;
    std::size_t entry_bytes_ = 0;
    std::size_t max_bytes_ = 256'000'000;
};

}  // namespace fixstep::detail
