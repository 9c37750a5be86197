#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <fixstep/text/detail/open_file.hpp>

namespace fixstep::detail {

/// A text that grows, and its file. What can't be written yet waits in memory, so a disk that is
/// full for a while loses nothing. The file always holds the start of the text.
class SafeText {
public:
    using Open = std::function<std::optional<OpenFile>()>;

    /// The file is made at the first flush.
    explicit SafeText(Open open);

    void append(std::string_view text) { waiting_ += text; }
    [[nodiscard]] std::uint64_t size() const { return written_ + waiting_.size(); }

    /// True if the file now holds all of it.
    bool flush();

    [[nodiscard]] bool has_file() const { return file_.has_value(); }

    /// Nothing if the file can't be read back.
    [[nodiscard]] std::optional<std::string> read(std::uint64_t from, std::uint64_t to) const;

    /// False if it can't, and then nothing changes.
    [[nodiscard]] bool cut_to(std::uint64_t size);

private:
    Open open_;
    std::optional<OpenFile> file_;
    std::uint64_t written_ = 0;
    std::string waiting_;
};

}  // namespace fixstep::detail
