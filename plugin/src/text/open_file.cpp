#include <fixstep/text/detail/open_file.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <fcntl.h>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#else
#include <sys/types.h>
#include <unistd.h>
#endif

namespace fixstep::detail {
namespace {

constexpr std::size_t largest_piece = std::size_t{1} << 20U;

#ifdef _WIN32

int open_descriptor(const std::filesystem::path& path, int flags) {
    int file = -1;
    _wsopen_s(&file, path.c_str(), flags | _O_BINARY | _O_NOINHERIT, _SH_DENYNO,
              _S_IREAD | _S_IWRITE);
    return file;
}
bool seek_descriptor(int file, std::uint64_t at) {
    return _lseeki64(file, static_cast<std::int64_t>(at), SEEK_SET) >= 0;
}
std::int64_t write_piece(int file, const char* bytes, std::size_t count) {
    return _write(file, bytes, static_cast<unsigned>(count));
}
std::int64_t read_piece(int file, char* bytes, std::size_t count) {
    return _read(file, bytes, static_cast<unsigned>(count));
}
bool cut_descriptor(int file, std::uint64_t size) {
    return _chsize_s(file, static_cast<std::int64_t>(size)) == 0;
}
void close_descriptor(int file) {
    _close(file);
}

#else

int open_descriptor(const std::filesystem::path& path, int flags) {
    return ::open(path.c_str(), flags | O_CLOEXEC, 0666);
}
bool seek_descriptor(int file, std::uint64_t at) {
    return ::lseek(file, static_cast<off_t>(at), SEEK_SET) >= 0;
}
std::int64_t write_piece(int file, const char* bytes, std::size_t count) {
    return ::write(file, bytes, count);
}
std::int64_t read_piece(int file, char* bytes, std::size_t count) {
    return ::read(file, bytes, count);
}
bool cut_descriptor(int file, std::uint64_t size) {
    return ::ftruncate(file, static_cast<off_t>(size)) == 0;
}
void close_descriptor(int file) {
    ::close(file);
}

#endif

/// Returns how many of `size` bytes `move(file, start, count)` has moved.
template <class Byte, class Move>
std::size_t in_pieces(int file, Byte* bytes, std::size_t size, Move move) {
    std::size_t done = 0;
    while (done < size) {
        const std::int64_t count = move(file, bytes + done, std::min(size - done, largest_piece));
        if (count <= 0) {
            break;
        }
        done += static_cast<std::size_t>(count);
    }
    return done;
}

}  // namespace

std::optional<OpenFile> OpenFile::create(const std::filesystem::path& path) {
    const int descriptor = open_descriptor(path, O_RDWR | O_CREAT | O_EXCL);
    return descriptor < 0 ? std::nullopt : std::optional(OpenFile(descriptor, false));
}

std::optional<OpenFile> OpenFile::open_stream(const std::filesystem::path& path) {
    const int descriptor = open_descriptor(path, O_WRONLY);
    return descriptor < 0 ? std::nullopt : std::optional(OpenFile(descriptor, true));
}

OpenFile::OpenFile(OpenFile&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), is_stream_(other.is_stream_) {}

OpenFile& OpenFile::operator=(OpenFile&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    std::swap(is_stream_, other.is_stream_);
    return *this;
}

OpenFile::~OpenFile() {
    if (descriptor_ >= 0) {
        close_descriptor(descriptor_);
    }
}

std::size_t OpenFile::write(std::uint64_t at, std::string_view bytes) const {
    if (!is_stream_ && !seek_descriptor(descriptor_, at)) {
        return 0;
    }
    return in_pieces(descriptor_, bytes.data(), bytes.size(), write_piece);
}

std::optional<std::string> OpenFile::read(std::uint64_t at, std::size_t count) const {
    std::string bytes(count, ' ');
    if (is_stream_ || !seek_descriptor(descriptor_, at) ||
        in_pieces(descriptor_, bytes.data(), count, read_piece) < count) {
        return std::nullopt;
    }
    return bytes;
}

bool OpenFile::cut_to(std::uint64_t size) const {
    return !is_stream_ && cut_descriptor(descriptor_, size);
}

}  // namespace fixstep::detail
