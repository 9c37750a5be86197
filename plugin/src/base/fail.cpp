#include <fixstep/detail/base/fail.hpp>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

namespace fixstep::detail {
namespace {

template <class Error>
[[noreturn]] void fail_with(const std::string& message) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw Error(message);
#else
    std::fprintf(stderr, "%s\n", message.c_str());
    std::abort();
#endif
}

}  // namespace

void fail_argument(const std::string& message) {
    fail_with<std::invalid_argument>(message);
}

void fail_misuse(const std::string& message) {
    fail_with<std::logic_error>(message);
}

void fail_input(const std::string& message) {
    fail_with<std::runtime_error>(message);
}

std::optional<std::string> error_of(const std::function<void()>& work) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
        work();
    } catch (const std::exception& error) {
        return error.what();
    }
#else
    work();
#endif
    return std::nullopt;
}

}  // namespace fixstep::detail
