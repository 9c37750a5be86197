#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "../text/safe_text.hpp"
#include "destination.hpp"

namespace fixstep::detail {

/// The text of the replay that is being saved, which can go back, and the files of those that were
/// abandoned. Text is on the disk, and in memory only while a mark needs what was cut from there.
class Tries {
public:
    /// The whole text at one moment: the first bytes of the present one, and then some pieces.
    struct Mark {
        struct Piece {
            std::shared_ptr<const std::string> text;
            std::size_t length;
        };

        std::uint64_t shared_bytes = 0;
        std::vector<Piece> pieces;
    };

    explicit Tries(Destination destination);

    void append(std::string_view text) { present_.append(text); }

    [[nodiscard]] std::shared_ptr<const Mark> mark();
    [[nodiscard]] bool is_at(const Mark& mark) const;  ///< Whether the text is just as it was then.

    // These two return false if the file can't go back, as a pipe can't.

    /// Keeps the text so far as a file of its own, with this `ending`.
    [[nodiscard]] bool keep_a_copy(const std::string& ending);
    [[nodiscard]] bool go_to(const Mark& mark);

    /// True if every file is up to date.
    bool flush();

    [[nodiscard]] bool has_file() const { return present_.has_file(); }
    [[nodiscard]] const std::string& name() const { return destination_.name; }

private:
    void forget_unused_marks();

    Destination destination_;
    SafeText present_;
    std::vector<SafeText> abandoned_;  // until they are written
    std::vector<std::weak_ptr<Mark>> marks_;
    std::size_t marks_in_use_ = 0;  // when they were last counted
};

}  // namespace fixstep::detail
