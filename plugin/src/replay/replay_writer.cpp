#include <fixstep/replay.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <string>
#include <tuple>
#include <utility>

#include <fixstep/detail/fail.hpp>
#include <fixstep/detail/hash.hpp>
#include <fixstep/detail/range.hpp>
#include <fixstep/settings/detail/setting_text.hpp>

#include "replay_recorder.hpp"

namespace fixstep {

ReplayWriter::ReplayWriter(const std::string& path, Input& input, const std::string& note,
                           detail::Checksum checksum, Elapsed check_every) {
    detail::Range{0, detail::max_note_bytes, "bytes"}.require("the size of the note",
                                                              static_cast<double>(note.size()));
    recorder_ = std::make_shared<detail::ReplayRecorder>(path, note, std::move(checksum),
                                                         check_every.seconds());
    input.hooks_.add_writer(recorder_);
}

void ReplayWriter::finish() {
    if (const auto recorder = std::exchange(recorder_, nullptr)) {
        recorder->end();
        recorder->require_written();
    }
}

}  // namespace fixstep
