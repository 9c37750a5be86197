#pragma once

#include <iomanip>
#include <sstream>
#include <string>

#include <fixstep/detail/range.hpp>

namespace spikes {

using fixstep::detail::number_text;
using fixstep::detail::to_milliseconds;
using fixstep::detail::to_seconds;

inline std::string fixed_text(double value, int decimals) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << value;
    return text.str();
}

}  // namespace spikes
