#pragma once

// All that fixstep ever prints goes through these.

#include <functional>
#include <string>

#include <fixstep/detail/base/cxx17.hpp>

namespace fixstep::detail {

/// Prints one line to standard error.
void tell(const std::string& message);

/// Runs `work`. If that throws, it prints one line and returns false. Built without exceptions, an
/// error has printed its line and aborted.
bool tell_errors(const std::function<void()>& work);

/// Runs `work`. If that throws, it prints one line and ends the program with status 2.
void exit_on_error(const std::function<void()>& work);

}  // namespace fixstep::detail
