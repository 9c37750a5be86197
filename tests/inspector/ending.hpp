#pragma once

// It needs POSIX, for fork.

#include <cstdio>
#include <functional>
#include <string>

#include <sys/wait.h>
#include <unistd.h>

#include "support/files.hpp"

struct Ending {
    int status;
    std::string printed;
};

/// Runs `work` in a process of its own, since an inspector prints and may end the program.
inline Ending ending_of(const std::function<void()>& work) {
    const Scratch scratch;
    std::fflush(nullptr);
    const pid_t child = fork();
    if (child == 0) {
        if (std::freopen(scratch.path("err").c_str(), "w", stderr) != nullptr) {
            work();
        }
        std::fflush(stderr);
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(scratch.path("err"))};
}
