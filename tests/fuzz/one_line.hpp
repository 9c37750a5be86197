#pragma once

#include <cstdlib>
#include <string>

#include <fixstep/detail/text/text.hpp>

inline void require_one_line(const std::string& text) {
    if (text != fixstep::detail::printable(text)) {
        std::abort();
    }
}
