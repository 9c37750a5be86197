#pragma once

#include <cstdlib>
#include <string>

#include <fixstep/text/detail/text.hpp>
#include "../../plugin/src/text/utf8.hpp"

inline void require_one_line(const std::string& text) {
    if (!fixstep::detail::is_utf8(text) || text != fixstep::detail::printable(text)) {
        std::abort();
    }
}
