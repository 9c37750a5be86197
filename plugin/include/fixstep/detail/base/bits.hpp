#pragma once

#include <cstdint>
#include <cstring>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// For loops over every body. Several integers can be tested with one branch, while each float
/// takes two.
inline std::uint32_t bits_of(float value) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits;
}

}  // namespace fixstep::detail
