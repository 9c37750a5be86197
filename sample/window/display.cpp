#include "window/display.hpp"

#ifdef __unix__

#include <csignal>
#include <cstdlib>
#include <initializer_list>

#include <sys/wait.h>
#include <unistd.h>

#include <SFML/Window/Context.hpp>

// A child process tries it, and may abort in our place.
bool spikes::can_open_window() {
    const pid_t child = fork();
    if (child == 0) {
        close(STDERR_FILENO);
        for (const int fault : {SIGABRT, SIGSEGV}) {
            static_cast<void>(std::signal(fault, [](int) { std::_Exit(1); }));
        }
        sf::Context context;
        std::_Exit(context.setActive(true) ? 0 : 1);
    }
    int status = 0;
    return child < 0 || waitpid(child, &status, 0) < 0 || status == 0;
}

#else

bool spikes::can_open_window() {
    return true;
}

#endif
