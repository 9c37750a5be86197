#pragma once

#include <cstdint>
#include <optional>

#include <fixstep/detail/cxx17.hpp>

namespace fixstep::detail {

/// The inspector's own hand on time. The game's time scale is left to the game.
struct Steering {
    double speed = 1;
    std::optional<std::uint64_t> allowed;  ///< Further substeps. With no value, any number.
    bool hurries = false;                  ///< Those run at once, whatever time the frames take.

    [[nodiscard]] bool is_paused() const { return allowed == 0U; }

    /// Whether the frames' time counts for nothing.
    [[nodiscard]] bool ignores_time() const { return allowed && (hurries || is_paused()); }
};

}  // namespace fixstep::detail
