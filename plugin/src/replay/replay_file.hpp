#pragma once

#include <cstdint>
#include <deque>
#include <iosfwd>
#include <string>
#include <vector>

#include <fixstep/settings.hpp>

#include "change.hpp"

namespace fixstep::detail {

/// What a replay file holds. Each list is in the order of its substeps.
struct ReplayFile {
    struct Check {
        std::uint32_t substep;
        std::uint64_t hash;  ///< Of the checksums at the start of this substep and all before it.
    };
    struct SettingsFrom {
        std::uint32_t substep;
        Settings settings;
    };

    int format = 0;
    std::string note;
    std::uint64_t substeps = 0;
    std::deque<Change> changes;  ///< A vector would need twice the room while it grows.
    std::vector<Check> checks;
    std::vector<std::uint32_t> restores;  ///< The substeps before which `after` went back in time.
    std::vector<SettingsFrom> settings{{0, {}}};
    std::vector<std::string> warnings;
};

/// Throws std::runtime_error that gives `name`, the line and the cause.
ReplayFile read_replay(std::istream& input, const std::string& name);

}  // namespace fixstep::detail
