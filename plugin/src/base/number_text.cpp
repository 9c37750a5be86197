#include "number_text.hpp"

#include <locale>
#include <sstream>
#include <string>

namespace fixstep::detail {

std::string number_text(double value) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text.precision(10);
    text << value;
    return text.str();
}

}  // namespace fixstep::detail
