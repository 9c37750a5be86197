#include "open_file.hpp"

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace fixstep::detail {
namespace {

#ifdef _WIN32

constexpr int flags_to_create = O_RDWR | O_CREAT;

int open_descriptor(const std::filesystem::path& path, int flags) {
    const int sharing = flags == flags_to_create ? _SH_DENYWR : _SH_DENYNO;
    int file = -1;
    _wsopen_s(&file, path.c_str(), flags | _O_BINARY | _O_NOINHERIT, sharing, _S_IREAD | _S_IWRITE);
    return file;
}
bool take_if_empty(int file) {
    return _filelengthi64(file) == 0;
}
std::int64_t write_piece(int file, std::string_view bytes) {
    return _write(file, bytes.data(), static_cast<unsigned>(bytes.size()));
}
void close_descriptor(int file) {
    _close(file);
}

#else

constexpr int flags_to_create = O_RDWR | O_CREAT | O_NOFOLLOW;

int open_descriptor(const std::filesystem::path& path, int flags) {
    return ::open(path.c_str(), flags | O_CLOEXEC, 0666);
}
bool take_if_empty(int file) {
    if (::flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return false;
    }
    // Its last holder may have replaced or removed it, just before it let go.
    struct stat status {};
    return ::fstat(file, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0 &&
           status.st_nlink > 0;
}
std::int64_t write_piece(int file, std::string_view bytes) {
    return ::write(file, bytes.data(), bytes.size());
}
void close_descriptor(int file) {
    ::close(file);
}

#endif

}  // namespace

std::optional<OpenFile> OpenFile::create(const std::filesystem::path& path) {
    OpenFile file(open_descriptor(path, flags_to_create));
    if (file.descriptor_ < 0 || !take_if_empty(file.descriptor_)) {
        return std::nullopt;
    }
    return file;
}

std::optional<OpenFile> OpenFile::open_stream(const std::filesystem::path& path) {
    const int descriptor = open_descriptor(path, O_WRONLY);
    return descriptor < 0 ? std::nullopt : std::optional(OpenFile(descriptor));
}

OpenFile::OpenFile(OpenFile&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

OpenFile& OpenFile::operator=(OpenFile&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
}

OpenFile::~OpenFile() {
    if (descriptor_ >= 0) {
        close_descriptor(descriptor_);
    }
}

std::size_t OpenFile::append(std::string_view bytes) const {
    constexpr std::size_t largest_piece = std::size_t{1} << 20U;
    std::size_t done = 0;
    while (done < bytes.size()) {
        const std::int64_t count = write_piece(descriptor_, bytes.substr(done, largest_piece));
        if (count <= 0) {
            break;
        }
        done += static_cast<std::size_t>(count);
    }
    return done;
}

}  // namespace fixstep::detail
