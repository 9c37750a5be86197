// CMake compiles support/precompiled.hpp for this file, and every suite reuses the result.
