#include "line_writer.hpp"

#include <filesystem>
#include <ios>
#include <ostream>
#include <random>
#include <string>
#include <string_view>
#include <system_error>

#include <fixstep/detail/fail.hpp>
#include <fixstep/text/detail/paths.hpp>
#include <fixstep/text/detail/text.hpp>

namespace fixstep::detail {
namespace {

// Of one length, so that the second can take the place of the first.
constexpr std::string_view unfinished_comment = "# unfinished 000000000000\n";
constexpr std::string_view finished_comment = "# finished, and all saved\n";
static_assert(unfinished_comment.size() == finished_comment.size());

}  // namespace

LineWriter::LineWriter(const NamedPath& path, const std::string& first_line)
    : path_(path.name), file_(path.native, std::ios::binary), head_(first_line + '\n') {
    std::random_device random;
    for (const char letter : unfinished_comment) {
        head_ += letter == '0' ? static_cast<char>('a' + random() % 26) : letter;
    }
    file_ << head_ << std::flush;
    if (std::error_code ignored; std::filesystem::is_regular_file(path.native, ignored)) {
        reader_.rdbuf()->pubsetbuf(nullptr, 0);  // or it would see only what it read first
        reader_.open(path.native, std::ios::binary);
    }
}

void LineWriter::add_line(const std::string& line) {
    unwritten_ += line;
    unwritten_ += '\n';
}

void LineWriter::flush() {
    if (!unwritten_.empty() && file_ && !was_taken_over_) {
        was_taken_over_ = !is_own_file();
        if (!was_taken_over_) {
            file_ << unwritten_ << std::flush;
        }
    }
    unwritten_.clear();
}

void LineWriter::finish() {
    flush();
    if (reader_.is_open() && !was_taken_over_) {
        file_.seekp(static_cast<std::streamoff>(head_.size() - finished_comment.size()));
        file_ << finished_comment << std::flush;
    }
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

bool LineWriter::is_own_file() {
    if (!reader_.is_open()) {
        return true;
    }
    std::string head(head_.size(), ' ');
    reader_.seekg(0).read(head.data(), static_cast<std::streamsize>(head.size()));
    return head == head_ && reader_.seekg(0, std::ios::end).tellg() == file_.tellp();
}

}  // namespace fixstep::detail
