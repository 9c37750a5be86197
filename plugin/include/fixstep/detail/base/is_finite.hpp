#pragma once

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// As std::isfinite, which -ffast-math turns into `true`.
bool is_finite(long double value);

}  // namespace fixstep::detail
