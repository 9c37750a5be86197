#include "recorder.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>

#include <fixstep/testing/capture.hpp>

#include "messages.hpp"
#include "options.hpp"
#include "src/text/claim.hpp"
#include "src/text/safe_text.hpp"

namespace spikes {

struct Recorder::File {
    explicit File(const OutputFile& target)
        : text([path = target.path] {
              return fixstep::detail::file_of(fixstep::detail::claim(path));
          }),
          error("--record is \"" + target.name +
                "\", but must be a file that can be written, on a disk with room") {}

    fixstep::detail::SafeText text;
    std::string error;
    bool is_written = true;
};

Recorder::Recorder(const std::optional<OutputFile>& target) {
    if (target) {
        file_ = std::make_unique<File>(*target);
        if (!file_->text.flush()) {
            throw std::runtime_error(file_->error);
        }
    }
}

Recorder::~Recorder() = default;

void Recorder::add(std::chrono::nanoseconds frame) {
    if (file_) {
        std::ostringstream line;
        fixstep::testing::write_frame_time(line, frame);
        file_->text.append(line.str());
        flush();  // a lost display ends the program without warning
    }
}

bool Recorder::flush() {
    if (!file_) {
        return true;
    }
    const bool was_written = std::exchange(file_->is_written, file_->text.flush());
    if (was_written && !file_->is_written) {
        say(file_->error);
    }
    return file_->is_written;
}

}  // namespace spikes
