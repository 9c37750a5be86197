#include "claim.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

#include "open_file.hpp"

namespace fixstep::detail {
namespace {

// A name that was taken a moment ago may be free again. After so many such misses, the cause is
// something else.
constexpr int most_misses = 100;

bool is_taken(const std::filesystem::path& path) {
    std::error_code unknown;
    return std::filesystem::exists(std::filesystem::symlink_status(path, unknown));
}

std::optional<Claimed> as_claimed(std::optional<OpenFile> file, const std::filesystem::path& path) {
    return file ? std::optional(Claimed{std::move(*file), path}) : std::nullopt;
}

std::optional<Claimed> claim_beside(const std::filesystem::path& path) {
    return claim_first_free([&](int number) {
        std::filesystem::path name = path.stem();
        name += "." + std::to_string(number);
        name += path.extension();
        return path.parent_path() / name;
    });
}

/// Before the file is replaced or removed. While it is open, no other program can take it.
void close_if_needed(std::optional<Claimed>& claimed) {
    if constexpr (!OpenFile::can_lose_its_name) {
        claimed.reset();
    }
}

}  // namespace

std::optional<OpenFile> file_of(std::optional<Claimed> claimed) {
    return claimed ? std::optional(std::move(claimed->file)) : std::nullopt;
}

std::optional<Claimed> claim_first_free(const std::function<std::filesystem::path(int)>& name_of) {
    for (int number = 1, misses = 0; misses < most_misses;) {
        const std::filesystem::path path = name_of(number);
        if (auto made = as_claimed(OpenFile::create(path), path)) {
            return made;
        }
        ++(is_taken(path) ? number : misses);
    }
    return std::nullopt;
}

std::optional<Claimed> claim(const std::filesystem::path& path,
                             const std::function<void(const std::filesystem::path&)>& on_moved) {
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) {
        return std::nullopt;
    }
    if (std::filesystem::is_other(path, error)) {
        return as_claimed(OpenFile::open_stream(path), path);
    }
    for (int misses = 0; misses < most_misses; ++misses) {
        if (auto made = as_claimed(OpenFile::create(path), path)) {
            return made;
        }
        if (!is_taken(path)) {
            continue;
        }
        std::optional<Claimed> place = claim_beside(path);
        if (!place) {
            return std::nullopt;
        }
        const std::filesystem::path aside = place->path;
        close_if_needed(place);
        std::filesystem::rename(path, aside, error);
        if (!error) {
            if (on_moved) {
                on_moved(aside);
            }
            continue;
        }
        const bool is_stuck = error != std::errc::no_such_file_or_directory;
        std::filesystem::remove(aside, error);  // it is the empty one that was just made
        if (is_stuck) {
            break;
        }
    }
    return is_taken(path) ? claim_beside(path) : std::nullopt;
}

void remove_if_unclaimed(const std::filesystem::path& path) {
    std::error_code ignored;
    if (!std::filesystem::is_empty(path, ignored)) {
        return;
    }
    if (std::optional<Claimed> claimed = as_claimed(OpenFile::create(path), path)) {
        close_if_needed(claimed);
        std::filesystem::remove(path, ignored);
    }
}

}  // namespace fixstep::detail
