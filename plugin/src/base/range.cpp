#include <fixstep/detail/base/range.hpp>

#include <string>
#include <string_view>

#include <fixstep/detail/base/fail.hpp>

#include "number_text.hpp"

namespace fixstep::detail {

std::string Range::text() const {
    const std::string bounds = high == unbounded
                                   ? "finite and at least " + number_text(low)
                                   : "from " + number_text(low) + " to " + number_text(high);
    return unit.empty() ? bounds : bounds + " " + std::string(unit);
}

void Range::require(std::string_view name, double value) const {
    if (!contains(value)) {
        fail_argument("fixstep: " + std::string(name) + " is " + number_text(value) +
                      ", but must be " + text());
    }
}

}  // namespace fixstep::detail
