#pragma once

#include <fixstep/detail/base/cxx17.hpp>

// SFML 2's own headers can't stand these macros of <windows.h> and of X11.
#pragma push_macro("min")
#pragma push_macro("max")
#pragma push_macro("None")
#undef None
#undef min
#undef max
#include <SFML/Config.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Transformable.hpp>
#include <SFML/Window/Event.hpp>
#pragma pop_macro("None")
#pragma pop_macro("max")
#pragma pop_macro("min")
