#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string_view>

namespace fixstep::detail {

/// A file that only this object writes to. Another program may rename it, and this goes on with the
/// same file. The standard library can do neither.
class OpenFile {
public:
#ifdef _WIN32
    static constexpr bool can_lose_its_name = false;
#else
    static constexpr bool can_lose_its_name = true;  ///< Be replaced or removed, while it is open.
#endif

    /// Makes the file, or takes an empty one that nobody has open, as a killed program may leave.
    /// Nothing if it can't.
    static std::optional<OpenFile> create(const std::filesystem::path& path);

    /// For a pipe or a device.
    static std::optional<OpenFile> open_stream(const std::filesystem::path& path);

    OpenFile(OpenFile&& other) noexcept;
    OpenFile& operator=(OpenFile&& other) noexcept;
    ~OpenFile();

    /// Returns how many bytes it wrote.
    [[nodiscard]] std::size_t append(std::string_view bytes) const;

private:
    explicit OpenFile(int descriptor) : descriptor_(descriptor) {}

    int descriptor_;
};

}  // namespace fixstep::detail
