#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include <fixstep/settings.hpp>

#include "change.hpp"

namespace fixstep::detail {

inline constexpr std::size_t max_held_megabytes =
    800;  // about 90 hours of a mouse that never rests

/// What a replay file holds. A game that goes back has several substeps of one number. So each also
/// has a **serial**, which counts the substeps before it in the file. Each list is in that order.
struct ReplayFile {
    /// Substeps that ran one after another. Each step back begins a new part.
    struct Part {
        std::size_t parent = 0;  ///< The earlier part that has the substep before `first`.
        std::uint32_t first = 0;
        std::uint32_t end = 0;  ///< After its last substep.
        std::uint32_t first_serial = 0;

        [[nodiscard]] std::uint32_t serial_of(std::uint32_t substep) const {
            return first_serial + (substep - first);
        }
    };
    struct Check {
        std::uint32_t serial;
        std::uint64_t hash;  ///< Of the checksums at the start of this substep and all before it.
    };
    struct SettingsFrom {
        std::uint32_t serial;
        Settings settings;
    };

    [[nodiscard]] const SettingsFrom& settings_at(std::uint32_t serial) const;

    /// The memory that it needs, with that of vectors while they grow.
    [[nodiscard]] std::size_t bytes() const;

    std::string note;
    std::deque<Part> parts{Part()};
    std::vector<std::size_t> last_parts;  ///< Of each branch.
    std::deque<Change> changes;           ///< A vector would need twice the room while it grows.
    std::vector<Check> checks;
    std::vector<std::uint32_t> restores;  ///< The substeps that follow a restore in a substep.
    std::vector<SettingsFrom> settings{{0, {}}};
    std::vector<std::string> warnings;
};

}  // namespace fixstep::detail
