#include <fixstep/detail/inspector/messages.hpp>

#include <cstdio>
#include <cstdlib>
#include <functional>
#include <string>

#include <fixstep/detail/base/fail.hpp>
#include <fixstep/detail/text/text.hpp>

namespace fixstep::detail {

void tell(const std::string& message) {
    const char* start = starts_with(message, "fixstep: ") ? "" : "fixstep: ";
    std::fprintf(stderr, "%s%s\n", start, printable(message).c_str());
}

bool tell_errors(const std::function<void()>& work) {
    const auto error = error_of(work);
    if (error) {
        tell(*error);
    }
    return !error;
}

void exit_on_error(const std::function<void()>& work) {
    if (!tell_errors(work)) {
        std::exit(2);
    }
}

}  // namespace fixstep::detail
