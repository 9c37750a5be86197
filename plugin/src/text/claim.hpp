#pragma once

// fixstep never destroys a file. Each name is claimed by holding an empty file there, which only
// one program can do.

#include <filesystem>
#include <functional>
#include <optional>

#include "open_file.hpp"

namespace fixstep::detail {

struct Claimed {
    OpenFile file;
    std::filesystem::path path;
};

std::optional<OpenFile> file_of(std::optional<Claimed> claimed);

/// A new file, at the first free one of the names that `name_of(1)`, `name_of(2)` and so on give.
/// Nothing if it can't be made.
std::optional<Claimed> claim_first_free(const std::function<std::filesystem::path(int)>& name_of);

/// A new file at `path`. One that was there moves to a free name beside it, as from last.replay to
/// last.1.replay, and `on_moved` is told where. If it can't be moved, as on Windows while it is
/// open, the new file takes that free name. A pipe or a device is only opened.
std::optional<Claimed> claim(
    const std::filesystem::path& path,
    const std::function<void(const std::filesystem::path&)>& on_moved = {});

/// Removes an empty file that nobody has open.
void remove_if_unclaimed(const std::filesystem::path& path);

}  // namespace fixstep::detail
