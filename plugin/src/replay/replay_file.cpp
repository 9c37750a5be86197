#include "replay_file.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>

namespace fixstep::detail {

const ReplayFile::SettingsFrom& ReplayFile::settings_at(std::uint32_t serial) const {
    const auto has_begun = [&](const SettingsFrom& each) { return each.serial <= serial; };
    return *std::prev(std::partition_point(settings.begin(), settings.end(), has_begun));
}

std::size_t ReplayFile::bytes() const {
    const auto bytes_of = [](const auto& list) { return list.size() * sizeof list[0]; };
    const std::size_t in_vectors =
        bytes_of(last_parts) + bytes_of(checks) + bytes_of(restores) + bytes_of(settings);
    return bytes_of(parts) + bytes_of(changes) + 2 * in_vectors;
}

}  // namespace fixstep::detail
