#pragma once

#include <chrono>
#include <iosfwd>
#include <string>
#include <vector>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::testing {

/// The frame times of one program.
struct Capture {
    std::vector<std::chrono::nanoseconds> frames;  ///< Never empty.

    /// The program that was taken, with its process id and swap chain. Empty if the file names
    /// none.
    std::string stream;

    /// What was left out or looks wrong, a line each. Show them to the user.
    std::vector<std::string> warnings;
};

/// Reads a capture by PresentMon, CapFrameX, OCAT, FrameView, MangoHud, FRAPS or Afterburner, or a
/// plain list of milliseconds; the content tells which.
///
/// Of several programs it takes the busiest that isn't the compositor. `process` chooses another,
/// by its name, its process id or its swap chain's address.
///
/// Throws std::runtime_error that gives the file, the line and the cause.
[[nodiscard]] Capture read_capture(const std::string& path, const std::string& process = {});

/// The same for an open binary stream, called `name` in messages. It must be able to seek if it
/// holds several programs.
[[nodiscard]] Capture read_capture(std::istream& input, const std::string& name,
                                   const std::string& process = {});

/// Adds one frame to a plain list, which read_capture gives back to the nanosecond.
void write_frame_time(std::ostream& output, std::chrono::nanoseconds frame);

}  // namespace fixstep::testing
