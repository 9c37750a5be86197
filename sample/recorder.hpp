#pragma once

#include <chrono>
#include <fstream>
#include <ios>
#include <optional>
#include <stdexcept>
#include <string>

#include <fixstep/testing/capture.hpp>

#include "make_room.hpp"
#include "options.hpp"

namespace spikes {

/// Writes frame times to the file of --record as they come. With no file, it does nothing.
class Recorder {
public:
    explicit Recorder(const std::optional<OutputFile>& target) : target_(target) {
        if (target_) {
            file_.open(make_room_for(*target_), std::ios::binary);
            flush();
        }
    }

    void add(std::chrono::nanoseconds frame) {
        if (target_) {
            fixstep::testing::write_frame_time(file_, frame);
        }
    }

    /// Throws if anything couldn't be written.
    void flush() {
        if (target_ && !file_.flush()) {
            throw std::runtime_error("--record is \"" + target_->name +
                                     "\", but must be a file that can be written");
        }
    }

private:
    std::optional<OutputFile> target_;
    std::ofstream file_;
};

}  // namespace spikes
