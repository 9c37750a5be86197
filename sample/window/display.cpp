#include "window/display.hpp"

#ifdef __unix__

#include <array>
#include <csignal>
#include <cstdlib>
#include <initializer_list>

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <SFML/Window/Context.hpp>

// A child process tries it, and may abort in our place. It then stays connected until we end,
// because an X server resets when its last client leaves, and refuses new ones meanwhile.
bool spikes::can_open_window() {
    std::array<int, 2> line{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, line.data()) != 0) {
        return true;
    }
    char byte = 0;
    const pid_t child = fork();
    if (child == 0) {
        const int nowhere = open("/dev/null", O_WRONLY);
        for (const int file : {line[0], STDOUT_FILENO, STDERR_FILENO}) {
            static_cast<void>(nowhere >= 0 ? dup2(nowhere, file) : close(file));
        }
        for (const int fault : {SIGABRT, SIGSEGV}) {
            static_cast<void>(std::signal(fault, [](int) { std::_Exit(1); }));
        }
        sf::Context context;
        const bool works = context.setActive(true) && write(line[1], &byte, 1) == 1;
        std::_Exit(works && read(line[1], &byte, 1) == 0 ? 0 : 1);
    }
    close(line[1]);
    return child < 0 || read(line[0], &byte, 1) == 1;
}

#else

bool spikes::can_open_window() {
    return true;
}

#endif
