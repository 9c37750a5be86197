#include "line_writer.hpp"

#include <fixstep/detail/fail.hpp>
#include <fixstep/text/detail/paths.hpp>
#include <fixstep/text/detail/text.hpp>

namespace fixstep::detail {

LineWriter::LineWriter(const std::string& path)
    : path_(path), file_(native_path(path), std::ios::binary) {}

void LineWriter::add_line(const std::string& line) {
    unwritten_ += line;
    unwritten_ += '\n';
}

void LineWriter::flush() {
    if (!unwritten_.empty() && file_ && !was_taken_over_) {
        // Asked of the buffer, so that a pipe, which has neither position, is no failure.
        const auto own_end = file_.rdbuf()->pubseekoff(0, std::ios::cur);
        was_taken_over_ = file_.rdbuf()->pubseekoff(0, std::ios::end) != own_end;
        if (!was_taken_over_) {
            file_ << unwritten_ << std::flush;
        }
    }
    unwritten_.clear();
}

void LineWriter::require_written() {
    flush();
    if (was_taken_over_) {
        fail_input(printable(path_) +
                   ": something else has written this file meanwhile; give each its own path");
    }
    if (!file_) {
        fail_input(printable(path_) + ": must be a file that can be written, on a disk with room");
    }
}

}  // namespace fixstep::detail
