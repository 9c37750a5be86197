#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include <fixstep/settings.hpp>

#include "replay_file.hpp"

namespace fixstep::detail {

/// One try in a file: its substeps from the start of the level to its end, with no step back.
class Branch {
public:
    /// `index` counts from 0.
    Branch(std::shared_ptr<const ReplayFile> file, std::size_t index);

    [[nodiscard]] const std::shared_ptr<const ReplayFile>& file() const { return file_; }
    [[nodiscard]] std::uint64_t substeps() const { return parts_.back()->end; }

    /// The file's number for one of its substeps.
    [[nodiscard]] std::uint32_t serial_of(std::uint64_t substep) const;

    /// After its end, they stay as they were.
    [[nodiscard]] const Settings& settings_at(std::uint64_t substep) const;

private:
    std::shared_ptr<const ReplayFile> file_;
    std::vector<const ReplayFile::Part*> parts_;  // each counts until the next one begins
};

}  // namespace fixstep::detail
