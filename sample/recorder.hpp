#pragma once

#include <chrono>
#include <fstream>
#include <optional>
#include <stdexcept>
#include <string>

#include <fixstep/testing/capture.hpp>

namespace spikes {

/// Writes frame times to the file of --record as they come. With no file, it does nothing.
class Recorder {
public:
    explicit Recorder(const std::optional<std::string>& path) : path_(path) {
        if (path_) {
            file_.open(*path_, std::ios::binary);
            flush();
        }
    }

    void add(std::chrono::nanoseconds frame) {
        if (path_) {
            fixstep::testing::write_frame_time(file_, frame);
        }
    }

    /// Throws if anything couldn't be written.
    void flush() {
        if (path_ && !file_.flush()) {
            throw std::runtime_error("--record is \"" + *path_ +
                                     "\", but must be a file that can be written");
        }
    }

private:
    std::optional<std::string> path_;
    std::ofstream file_;
};

}  // namespace spikes
