#pragma once

#include <algorithm>
#include <string>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// A flag's names, as Boost takes them. The second has underscores, as in code and config files.
inline std::string spellings_of(const std::string& flag) {
    std::string other = flag;
    std::replace(other.begin(), other.end(), '-', '_');
    return other == flag ? flag : flag + "," + other;
}

}  // namespace fixstep::detail
