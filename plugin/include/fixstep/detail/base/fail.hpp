#pragma once

// Every error goes through these. Built without exceptions, they write the message to standard
// error and abort, as an uncaught exception would.

#include <functional>
#include <optional>
#include <string>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

[[noreturn]] void fail_argument(const std::string& message);  ///< std::invalid_argument
[[noreturn]] void fail_misuse(const std::string& message);    ///< std::logic_error
[[noreturn]] void fail_input(const std::string& message);     ///< std::runtime_error

/// Runs `work`, and returns the message of what it threw, if anything.
std::optional<std::string> error_of(const std::function<void()>& work);

}  // namespace fixstep::detail
