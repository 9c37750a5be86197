#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

#include <fixstep/input/detail/input_state.hpp>

namespace fixstep::detail {

/// What a replay file holds. Each list is in the order of its substeps.
struct ReplayFile {
    enum class Verb : std::uint8_t {
        press,
        release,
        tap,
        hold,
        forget,
        axis,
        pointer,
        pointer_from
    };

    struct Change {
        std::uint32_t substep;
        Verb verb;
        InputId id;
        Vec2 value;  ///< An axis uses x.
    };
    struct Check {
        std::uint32_t substep;
        std::uint64_t hash;  ///< Of the checksums at the start of this substep and all before it.
    };
    struct SettingsFrom {
        std::uint32_t substep;
        Settings settings;
    };

    std::string note;
    std::uint64_t substeps = 0;
    std::vector<Change> changes;
    std::vector<Check> checks;
    std::vector<SettingsFrom> settings{{0, {}}};
    std::vector<std::string> warnings;
};

ReplayFile read_replay(std::istream& input, const std::string& name);

}  // namespace fixstep::detail
