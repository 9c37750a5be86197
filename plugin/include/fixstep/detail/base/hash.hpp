#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// 64-bit FNV-1a over the bits of numbers, lowest byte first.
class Hash {
public:
    template <class... Numbers>
    void add(Numbers... numbers) {
        (add_one(numbers), ...);
    }

    [[nodiscard]] std::uint64_t value() const { return hash_; }

private:
    template <class Number>
    void add_one(Number number) {
        std::conditional_t<sizeof number == 4, std::uint32_t, std::uint64_t> bits = 0;
        static_assert(sizeof bits == sizeof number);
        std::memcpy(&bits, &number, sizeof bits);
        for (unsigned shift = 0; shift < 8 * sizeof bits; shift += 8) {
            hash_ = (hash_ ^ ((bits >> shift) & 0xFFU)) * 0x100000001B3U;
        }
    }

    std::uint64_t hash_ = 0xCBF29CE484222325U;
};

}  // namespace fixstep::detail
