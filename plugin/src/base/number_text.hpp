#pragma once

#include <string>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// A number as a person would write it, in any locale.
std::string number_text(double value);

}  // namespace fixstep::detail
