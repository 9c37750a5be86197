#include <fixstep/inspector/detail/messages.hpp>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <functional>
#include <string>

#include <fixstep/text/detail/text.hpp>

namespace fixstep::detail {

void tell(const std::string& message) {
    const char* start = starts_with(message, "fixstep: ") ? "" : "fixstep: ";
    std::fprintf(stderr, "%s%s\n", start, printable(message).c_str());
}

bool tell_errors(const std::function<void()>& work) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
        work();
    } catch (const std::exception& error) {
        tell(error.what());
        return false;
    }
#else
    work();
#endif
    return true;
}

void exit_on_error(const std::function<void()>& work) {
    if (!tell_errors(work)) {
        std::exit(2);
    }
}

}  // namespace fixstep::detail
