#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "options.hpp"

namespace spikes {

/// Writes frame times to the file of --record as they come. With no file, it does nothing.
class Recorder {
public:
    /// Throws if the file can't be made.
    explicit Recorder(const std::optional<OutputFile>& target);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    ~Recorder();

    /// On a full disk it says so once, and the times wait in memory.
    void add(std::chrono::nanoseconds frame);

    /// True if the file holds them all.
    bool flush();

private:
    struct File;
    std::unique_ptr<File> file_;
};

}  // namespace spikes
