#pragma once

#include <fstream>
#include <string>

#include <fixstep/text/detail/paths.hpp>

namespace fixstep::detail {

/// Writes a file a few lines at a time. A failure never interrupts: require_written() reports it.
class LineWriter {
public:
    /// Replaces the file. Under its first line goes a `#` comment that no other writer has.
    LineWriter(const NamedPath& path, const std::string& first_line);

    void add_line(const std::string& line);

    /// Writes the lines that were added. Once something else has written the file, such as a newer
    /// LineWriter, it writes no more, since that would leave a mix of the two.
    void flush();

    /// Flushes, and makes that comment the same as in every finished file.
    void finish();

    /// Flushes, and throws std::runtime_error if any line wasn't written.
    void require_written();

private:
    [[nodiscard]] bool is_own_file();

    std::string path_;
    std::ofstream file_;
    std::ifstream reader_;  // not open for a pipe or a device
    std::string head_;      // the first line and the comment
    std::string unwritten_;
    bool was_taken_over_ = false;
};

}  // namespace fixstep::detail
