#pragma once

#include <chrono>
#include <iomanip>
#include <ios>
#include <ratio>
#include <sstream>
#include <string>

namespace spikes {

inline double to_seconds(std::chrono::nanoseconds time) {
    return std::chrono::duration<double>(time).count();
}

inline double to_milliseconds(std::chrono::nanoseconds time) {
    return std::chrono::duration<double, std::milli>(time).count();
}

/// With no needless zeros.
inline std::string number_text(double value) {
    std::ostringstream text;
    text << value;
    return text.str();
}

inline std::string fixed_text(double value, int decimals) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << value;
    return text.str();
}

}  // namespace spikes
