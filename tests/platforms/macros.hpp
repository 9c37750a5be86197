#pragma once

// The macros of MSVC's <windows.h>, of X11 and of Qt that collide with ordinary names. MinGW's
// hides min and max, because gcc's library can't stand them. So all of that library comes first.

// clang-format off
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif

#ifdef _WIN32
#include <windows.h>
#else
#define near
#define far
#define interface struct
#endif
#if __has_include(<X11/Xlib.h>)
#include <X11/Xlib.h>
#endif
#define slots
#define signals public
#define emit
#define small char
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
// clang-format on
