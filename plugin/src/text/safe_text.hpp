#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "open_file.hpp"

namespace fixstep::detail {

/// A text that grows, and its file. What can't be written yet waits in memory, so a disk that is
/// full for a while loses nothing. The file always holds the start of the text.
class SafeText {
public:
    using Open = std::function<std::optional<OpenFile>()>;

    /// The file is made at the first flush.
    explicit SafeText(Open open);

    void append(std::string_view text) { waiting_ += text; }

    /// True if the file now holds all of it.
    bool flush();

    [[nodiscard]] bool has_file() const { return file_.has_value(); }

private:
    Open open_;
    std::optional<OpenFile> file_;
    std::string waiting_;
};

}  // namespace fixstep::detail
