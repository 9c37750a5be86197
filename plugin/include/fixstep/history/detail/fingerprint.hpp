#pragma once

#include <cstdint>

#include <fixstep/detail/bits.hpp>

namespace fixstep::detail {

/// Tells whether a world has been changed. It is taken in every substep, so it is much quicker than
/// a Hash, and is never stored in a file.
class Fingerprint {
public:
    /// The numbers of one thing, such as a body.
    template <class... Numbers>
    void add(Numbers... numbers) {
        std::uint64_t sum = 0;
        std::uint64_t weight = 1;
        ((sum += (weight *= odd_factor) * bits_of(static_cast<float>(numbers))), ...);
        value_ = (value_ ^ sum) * odd_factor;
    }

    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    static constexpr std::uint64_t odd_factor = 0x9E3779B97F4A7C15U;

    std::uint64_t value_ = 0;
};

}  // namespace fixstep::detail
