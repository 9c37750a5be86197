#pragma once

#include <fixstep/testing/capture.hpp>

#include "../text/line_reader.hpp"

namespace fixstep::detail {

/// The frames of every run in CapFrameX's JSON, one run after another.
testing::Capture read_capframex_json(LineReader& input);

}  // namespace fixstep::detail
