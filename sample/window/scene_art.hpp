#pragma once

#include "scenes/scene.hpp"
#include "window/canvas.hpp"

namespace spikes {

/// Fills `box` with the sky and the scene.
void draw_scene(Canvas& canvas, Box box, const Scene& scene, const Viewpoint& viewpoint);

}  // namespace spikes
