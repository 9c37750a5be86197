#pragma once

#include <fstream>
#include <string>

/// The memory that this process holds, free heap included. Only Linux has this file.
inline double resident_bytes() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmRSS:") {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return 1024 * kibibytes;
}
