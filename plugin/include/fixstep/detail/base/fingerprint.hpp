#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include <fixstep/detail/base/bits.hpp>

namespace fixstep::detail {

/// Tells whether something has been changed. It is taken in every substep, so it is much quicker
/// than a Hash, and is never stored in a file.
class Fingerprint {
public:
    /// Numbers, flags, and vectors with an `x` and a `y`.
    template <class... Values>
    void add(Values... values) {
        std::uint64_t sum = 0;
        std::uint64_t weight = 1;
        ((sum += (weight *= odd_factor) * word_of(values)), ...);
        mix(sum);
    }

    void add_bytes(const void* start, std::size_t count) {
        const auto* bytes = static_cast<const unsigned char*>(start);
        for (; count >= sizeof(std::uint64_t); count -= sizeof(std::uint64_t)) {
            std::uint64_t word = 0;
            std::memcpy(&word, bytes, sizeof word);
            mix(word);
            bytes += sizeof word;
        }
        for (; count > 0; --count) {
            mix(*bytes++);
        }
    }

    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    static constexpr std::uint64_t odd_factor = 0x9E3779B97F4A7C15U;

    template <class Value>
    static std::uint64_t word_of(Value value) {
        if constexpr (std::is_floating_point_v<Value>) {
            return bits_of(static_cast<float>(value));
        } else if constexpr (std::is_class_v<Value>) {
            return word_of(value.x) | word_of(value.y) << 32U;
        } else {
            return static_cast<std::uint64_t>(value);
        }
    }

    void mix(std::uint64_t word) {
        value_ = (value_ ^ word) * odd_factor;
        value_ ^= value_ >> 32U;  // or changes in the highest bits of two words would cancel
    }

    std::uint64_t value_ = 0;
};

}  // namespace fixstep::detail
