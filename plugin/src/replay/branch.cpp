#include "branch.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <utility>

#include <fixstep/settings.hpp>

#include "replay_file.hpp"

namespace fixstep::detail {

Branch::Branch(std::shared_ptr<const ReplayFile> file, std::size_t index) : file_(std::move(file)) {
    parts_.push_back(&file_->parts[file_->last_parts.at(index)]);
    while (parts_.back()->first > 0) {
        parts_.push_back(&file_->parts[parts_.back()->parent]);
    }
    std::reverse(parts_.begin(), parts_.end());
}

std::uint32_t Branch::serial_of(std::uint64_t substep) const {
    assert(substep < substeps());
    const auto has_begun = [&](const ReplayFile::Part* part) { return part->first <= substep; };
    const auto part = std::prev(std::partition_point(parts_.begin(), parts_.end(), has_begun));
    return (*part)->serial_of(static_cast<std::uint32_t>(substep));
}

const Settings& Branch::settings_at(std::uint64_t substep) const {
    const std::uint32_t serial = substeps() > 0 ? serial_of(std::min(substep, substeps() - 1)) : 0;
    return file_->settings_at(serial).settings;
}

}  // namespace fixstep::detail
