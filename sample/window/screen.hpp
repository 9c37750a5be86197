#pragma once

#include <string>
#include <vector>

#include "game.hpp"
#include "window/canvas.hpp"
#include "window/frames.hpp"

namespace spikes {

/// What the screen shows that the game doesn't know.
struct Status {
    std::string pace;
    Blend blend = Blend::interpolated;
    bool slow = false;
    bool paused = false;
    bool rewinding = false;
    bool stalling = false;
};

/// The panes, one graph for each, with a heading above and the keys below.
void draw_screen(Canvas& canvas, const Game& game, const std::vector<Graph>& graphs,
                 const Status& status);

/// The verdicts in words, which the title bar shows even where there is no font.
std::string window_title(const Game& game);

}  // namespace spikes
