#include <fixstep/replay.hpp>

#include <cmath>
#include <memory>
#include <string>
#include <utility>

#include <fixstep/detail/range.hpp>
#include <fixstep/elapsed.hpp>
#include <fixstep/input.hpp>
#include <fixstep/text/detail/paths.hpp>

#include "replay_recorder.hpp"
#include "words.hpp"

namespace fixstep {

ReplayWriter::ReplayWriter(const std::string& path, Input& input, const std::string& note,
                           detail::Checksum checksum, Elapsed check_every) {
    detail::Range{0, detail::max_note_bytes, "bytes"}.require("the size of the note",
                                                              static_cast<double>(note.size()));
    recorder_ =
        std::make_shared<detail::ReplayRecorder>(detail::NamedPath{detail::native_path(path), path},
                                                 note, std::move(checksum), check_every.seconds());
    parts_of(input).hooks.writers.push_back(recorder_);
}

void ReplayWriter::finish() {
    if (const auto recorder = std::exchange(recorder_, nullptr)) {
        recorder->end();
        recorder->require_written();
    }
}

}  // namespace fixstep
