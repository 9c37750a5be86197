#include <fixstep/detail/fail.hpp>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <locale>
#include <sstream>
#include <stdexcept>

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

bool is_finite(long double value) {
    // x - x is 0 for a number, and NaN otherwise. `volatile` keeps the compiler from assuming.
    const volatile long double copy = value;
    // NOLINTNEXTLINE(misc-redundant-expression)
    const volatile auto stored = static_cast<double>(copy - copy);
    const double difference = stored;
    std::uint64_t bits = 0;
    std::memcpy(&bits, &difference, sizeof bits);
    return (bits << 1U) == 0;
}

std::string number_text(double value) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text.precision(10);
    text << value;
    return text.str();
}

std::string Range::text() const {
    const std::string bounds = high == unbounded
                                   ? "finite and at least " + number_text(low)
                                   : "from " + number_text(low) + " to " + number_text(high);
    return unit.empty() ? bounds : bounds + " " + std::string(unit);
}

void Range::require(std::string_view name, double value) const {
    if (!contains(value)) {
        fail_argument("fixstep: " + std::string(name) + " is " + number_text(value) +
                      ", but must be " + text());
    }
}

}  // namespace fixstep::detail
