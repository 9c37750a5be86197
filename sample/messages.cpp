#include "messages.hpp"

#include <iostream>
#include <string>

#include <fixstep/detail/text/text.hpp>

void spikes::say(const std::string& message) {
    std::cerr << "spikes: " << fixstep::detail::printable(message) << '\n';
}
