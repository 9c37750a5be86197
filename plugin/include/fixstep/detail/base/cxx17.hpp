#pragma once

// Every header reaches this before its first line of C++17. gcc and clang carry on after #error,
// and bury it under hundreds more. A file that doesn't exist stops them, so its name is the
// message.

// clang-format off
#if defined(_MSVC_LANG)
#if _MSVC_LANG < 201703L
#error fixstep needs C++17. In the project properties, set C/C++ > Language > C++ Language Standard to /std:c++17 or later.
#endif
#elif __cplusplus < 201703L
#include "fixstep needs C++17. Switch it on with -std=c++17 (in Visual Studio, /std:c++17)"
#endif
// clang-format on
