#include <fixstep/detail/base/is_finite.hpp>

#include <cstdint>
#include <cstring>

namespace fixstep::detail {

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

}  // namespace fixstep::detail
