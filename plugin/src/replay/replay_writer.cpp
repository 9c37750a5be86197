#include <fixstep/replay.hpp>

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/base/range.hpp>
#include <fixstep/detail/input/input_parts.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/input.hpp>

#include "../text/paths.hpp"
#include "destination.hpp"
#include "replay_recorder.hpp"
#include "words.hpp"

namespace fixstep {

ReplayWriter::ReplayWriter(const std::string& path, Input& input, const std::string& note,
                           detail::Checksum checksum, Elapsed check_every) {
    detail::Range{0, detail::max_note_bytes, "bytes"}.require("the size of the note",
                                                              static_cast<double>(note.size()));
    recorder_ = std::make_shared<detail::ReplayRecorder>(
        detail::file_destination({detail::native_path(path), path}), note, std::move(checksum),
        check_every.seconds());
    recorder_->flush();
    require_no_trouble();
    parts_of(input).hooks.writers.push_back(recorder_);
}

void ReplayWriter::finish() {
    if (recorder_) {
        recorder_->end();
        require_no_trouble();
        recorder_ = nullptr;
    }
}

std::optional<std::string> ReplayWriter::trouble() const {
    return recorder_ ? recorder_->trouble() : std::nullopt;
}

void ReplayWriter::require_no_trouble() const {
    if (const auto message = trouble()) {
        detail::fail_input(*message);
    }
}

}  // namespace fixstep
