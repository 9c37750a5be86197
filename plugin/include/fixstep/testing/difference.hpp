#pragma once

#include <string>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::testing {

/// The first body in which two results of fixstep::snapshot differ, in words. Empty if none does.
/// A game may add lines of its own, in the form "player: score 10; lives 3".
///
///     body 37, dynamic, at (12, 4), differs in velocity
[[nodiscard]] std::string first_difference(const std::string& a, const std::string& b);

}  // namespace fixstep::testing
