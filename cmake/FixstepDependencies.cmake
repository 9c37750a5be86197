# Searches for what an adapter needs. Each search defines a target if it can, and sets `problem`,
# the message for a user if it didn't.

# Sets `result` to the first of the other arguments that is a target.
function(fixstep_first_target result)
  foreach(name IN LISTS ARGN)
    if(TARGET ${name})
      set(${result} ${name} PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

function(fixstep_find_box2d)
  find_package(box2d CONFIG QUIET)
  if(NOT TARGET box2d::box2d AND NOT TARGET box2d)  # an installation with no CMake package
    find_path(box2d_headers_found NAMES box2d/box2d.h Box2D/Box2D.h NO_CACHE)
    find_library(box2d_library_found NAMES box2d Box2D NO_CACHE)
    if(box2d_headers_found AND box2d_library_found)
      add_library(fixstep::found_box2d UNKNOWN IMPORTED)
      set_target_properties(fixstep::found_box2d PROPERTIES
        IMPORTED_LOCATION "${box2d_library_found}"
        INTERFACE_INCLUDE_DIRECTORIES "${box2d_headers_found}")
    endif()
  endif()
  set(problem "fixstep::box2d needs Box2D 2.4, 3.1 or 3.2, and found none. Install it (libbox2d-dev on \
Debian), point CMAKE_PREFIX_PATH at it, or define a target named box2d.")
  fixstep_check_box2d_headers(${box2d_headers_found})
  set(problem "${problem}" PARENT_SCOPE)
endfunction()

# Box2D's version numbers are unreliable, so its headers tell which one it is.
function(fixstep_check_box2d_headers)
  foreach(folder IN LISTS ARGN)
    string(REGEX REPLACE "^\\$<BUILD_INTERFACE:|>$" "" folder "${folder}")
    if(EXISTS "${folder}/box2d/b2_world.h")
      return()
    elseif(EXISTS "${folder}/box2d/math_functions.h")
      file(STRINGS "${folder}/box2d/math_functions.h" old_pi REGEX "define b2_pi")
      if(NOT old_pi)
        return()
      endif()
      set(wrong "Box2D 3.0")
    elseif(EXISTS "${folder}/Box2D/Dynamics/b2World.h")
      set(wrong "Box2D 2.3 or older")
    else()
      continue()
    endif()
    set(problem "fixstep::box2d needs Box2D 2.4, 3.1 or 3.2, but found ${wrong} in ${folder}. Point \
CMAKE_PREFIX_PATH at another, or keep your version: link fixstep::core and step it with \
fixstep::Accumulator (docs/methods.md)." PARENT_SCOPE)
    return()
  endforeach()
endfunction()

# Sets `problem` if the target is of a version that fixstep can't use, and empties it otherwise.
function(fixstep_check_box2d target)
  get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
  if(NOT folders)  # Box2D 2.3's target exports none
    get_target_property(folders ${target} INCLUDE_DIRECTORIES)
  endif()
  set(problem "")
  fixstep_check_box2d_headers(${folders})
  set(problem "${problem}" PARENT_SCOPE)
endfunction()

function(fixstep_find_sfml)
  # SFML 3's spelling first: SFML 2 just fails on it, while SFML 3 aborts on SFML 2's.
  find_package(SFML CONFIG QUIET COMPONENTS Graphics)
  if(NOT TARGET SFML::Graphics AND NOT TARGET sfml-graphics)
    find_package(SFML 2.5 CONFIG QUIET COMPONENTS graphics)
  endif()
  set(problem "fixstep::sfml needs SFML 2.5 to 3, and found none. Install it (libsfml-dev on \
Debian), or point CMAKE_PREFIX_PATH at it." PARENT_SCOPE)
endfunction()

function(fixstep_find_program_options)
  find_package(Boost CONFIG QUIET COMPONENTS program_options)
  set(problem "fixstep::program_options needs Boost.Program_options 1.70 or later, and found \
none. Install it (libboost-program-options-dev on Debian), or point CMAKE_PREFIX_PATH at it."
    PARENT_SCOPE)
endfunction()
