#include "line_reader.hpp"

#include <string>
#include <utility>

#include <fixstep/text/detail/text.hpp>

#include "utf8.hpp"

namespace fixstep::detail {

bool LineReader::next() {
    line_.clear();
    int byte = next_byte();
    for (; byte != end_of_input && byte != '\n'; byte = next_byte()) {
        line_ += static_cast<char>(byte);
        if (line_.size() > max_line_bytes) {
            fail_line("the line is longer than the limit of " + std::to_string(max_line_bytes) +
                      " bytes");
        }
    }
    ended_ = byte != end_of_input;
    tidy_line();
    return ended_ || !line_.empty();
}

void LineReader::tidy_line() {
    // A crash can leave zeros at the end of a file, and DOS tools leave a Ctrl-Z.
    while (!ended_ && !line_.empty() && (line_.back() == 0 || line_.back() == 0x1A)) {
        line_.pop_back();
    }
    if (line_.find('\0') != std::string::npos) {
        fail_line("this is not text in UTF-8, UTF-16 or Latin-1");
    }
    // On any line, since files get joined end to end.
    while (starts_with(line_, "\xEF\xBB\xBF")) {
        line_.erase(0, 3);
    }
    line_ = as_utf8(std::move(line_));
}

}  // namespace fixstep::detail
