#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace fixstep::detail {

/// A file that is open for writing. Another program may rename it, and this goes on with the same
/// file. The standard library can't do that, and can't create a file only if it is missing.
class OpenFile {
public:
    /// Nothing if it can't be made, or if something has that name already.
    static std::optional<OpenFile> create(const std::filesystem::path& path);

    /// For a pipe or a device, which can't be read back or cut.
    static std::optional<OpenFile> open_stream(const std::filesystem::path& path);

    OpenFile(OpenFile&& other) noexcept;
    OpenFile& operator=(OpenFile&& other) noexcept;
    ~OpenFile();

    /// Returns how many bytes it wrote. A stream ignores `at`.
    [[nodiscard]] std::size_t write(std::uint64_t at, std::string_view bytes) const;

    [[nodiscard]] std::optional<std::string> read(std::uint64_t at, std::size_t count) const;
    [[nodiscard]] bool cut_to(std::uint64_t size) const;

private:
    OpenFile(int descriptor, bool is_stream) : descriptor_(descriptor), is_stream_(is_stream) {}

    int descriptor_;
    bool is_stream_;
};

}  // namespace fixstep::detail
