#pragma once

namespace spikes {

/// Whether there is a display with OpenGL. Without one, SFML aborts the program.
bool can_open_window();

}  // namespace spikes
