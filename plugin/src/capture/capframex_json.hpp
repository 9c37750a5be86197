#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include <fixstep/detail/number_text.hpp>
#include <fixstep/testing/capture.hpp>
#include <fixstep/text/detail/numbers.hpp>

#include "../text/json_reader.hpp"
#include "capture_limits.hpp"

namespace fixstep::detail {

/// The frames of every run in CapFrameX's JSON, one run after another.
testing::Capture read_capframex_json(TextInput& input);

}  // namespace fixstep::detail
