# How fixstep builds as a project of its own. None of this reaches a game that includes it.

option(FIXSTEP_WARNINGS_AS_ERRORS "Fail on a compiler warning" OFF)
option(FIXSTEP_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(NOT multi_config AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()
if(NOT DEFINED CMAKE_CXX_STANDARD)
  set(CMAKE_CXX_STANDARD 17)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # a library compiles without waiting for those that it links

if(MSVC)
  add_compile_options(/W4 /sdl /permissive-)  # as in a new Visual Studio project, with more warnings
  if(FIXSTEP_WARNINGS_AS_ERRORS)
    add_compile_options(/WX)
  endif()
elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow)
  if(FIXSTEP_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
  endif()
  if(FIXSTEP_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
  endif()
  if(FIXSTEP_BUILD_FUZZER)
    add_compile_options(-fsanitize=fuzzer-no-link)
    add_link_options(-fsanitize=fuzzer-no-link)
  endif()
endif()

# For our own programs, whose large units have more functions than an object file holds by default.
# The plugin gets no such flag, since a game's project has none.
function(allow_large_units)
  if(MSVC)
    add_compile_options(/bigobj /utf-8)
  elseif(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options(-Wa,-mbig-obj)
  endif()
endfunction()
