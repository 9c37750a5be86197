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

set_property(GLOBAL PROPERTY fixstep_box2d_names box2d box2d::box2d Box2D Box2D_shared fixstep::found_box2d)

# The folders that the game has named come before the system's, whichever version each holds.
function(fixstep_find_box2d)
  fixstep_find_box2d_in(NO_SYSTEM_ENVIRONMENT_PATH NO_CMAKE_SYSTEM_PATH)
  if(NOT headers AND NOT TARGET box2d::box2d AND NOT TARGET box2d)
    fixstep_find_box2d_in()
  endif()
  set(problem "fixstep::box2d needs Box2D 2.3, 2.4, 3.1 or 3.2, and found none. Install it \
(libbox2d-dev on Debian), point CMAKE_PREFIX_PATH at it, or define a target named box2d.")
  fixstep_check_box2d_headers(${headers})
  set(problem "${problem}" PARENT_SCOPE)
endfunction()

# The arguments go to CMake's searches. Sets `headers`, if it finds them with no CMake package, as it
# does for Box2D 2.3.
function(fixstep_find_box2d_in)
  set(headers "" PARENT_SCOPE)
  find_package(box2d CONFIG QUIET ${ARGN})
  if(TARGET box2d::box2d OR TARGET box2d)
    return()
  endif()
  find_path(box2d_headers_found NAMES box2d/box2d.h Box2D/Box2D.h NO_CACHE ${ARGN})
  if(NOT box2d_headers_found)
    return()
  endif()
  set(headers "${box2d_headers_found}" PARENT_SCOPE)
  set(name box2d)
  if(EXISTS "${box2d_headers_found}/Box2D/Dynamics" AND NOT EXISTS "${box2d_headers_found}/box2d/b2_world.h")
    set(name Box2D)
  endif()
  find_library(box2d_library_found ${name} NO_CACHE ${ARGN})
  if(box2d_library_found)
    add_library(fixstep::found_box2d UNKNOWN IMPORTED)
    set_target_properties(fixstep::found_box2d PROPERTIES
      IMPORTED_LOCATION "${box2d_library_found}"
      INTERFACE_INCLUDE_DIRECTORIES "${box2d_headers_found}")
  endif()
endfunction()

# Box2D's version numbers are unreliable, so its headers tell which one it is. For one that fixstep
# can use, this sets `box2d_folder`, and `is_box2d_2_3` to 1 or 0. For another, it sets `problem`.
function(fixstep_check_box2d_headers)
  foreach(folder IN LISTS ARGN)
    string(REGEX REPLACE "^\\$<BUILD_INTERFACE:|>$" "" folder "${folder}")
    set(is_old 0)
    set(wrong "")
    if(EXISTS "${folder}/box2d/math_functions.h")
      file(STRINGS "${folder}/box2d/math_functions.h" old_pi REGEX "define b2_pi")
      if(old_pi)
        set(wrong "Box2D 3.0")
      endif()
    elseif(EXISTS "${folder}/box2d/b2_world.h")
    elseif(EXISTS "${folder}/Box2D/Dynamics/Joints/b2MotorJoint.h")
      set(is_old 1)
    elseif(EXISTS "${folder}/Box2D/Dynamics/b2World.h")
      set(wrong "Box2D 2.2 or older")
    else()
      continue()
    endif()
    if(wrong)
      set(problem "fixstep::box2d needs Box2D 2.3, 2.4, 3.1 or 3.2, but found ${wrong} in ${folder}. \
Point CMAKE_PREFIX_PATH at another, or keep your version: link fixstep::core and step it with \
fixstep::Accumulator (docs/methods.md)." PARENT_SCOPE)
    else()
      set(box2d_folder "${folder}" PARENT_SCOPE)
      set(is_box2d_2_3 ${is_old} PARENT_SCOPE)
    endif()
    return()
  endforeach()
endfunction()

# As above, for a target. It empties the variables that it doesn't set.
function(fixstep_check_box2d target)
  get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
  if(NOT folders)  # Box2D 2.3's target exports none
    get_target_property(folders ${target} INCLUDE_DIRECTORIES)
  endif()
  set(results problem box2d_folder is_box2d_2_3)
  foreach(result IN LISTS results)
    set(${result} "")
  endforeach()
  fixstep_check_box2d_headers(${folders})
  foreach(result IN LISTS results)
    set(${result} "${${result}}" PARENT_SCOPE)
  endforeach()
endfunction()

function(fixstep_find_sfml)
  # SFML 3's spelling first: SFML 2 just fails on it, while SFML 3 aborts on SFML 2's.
  find_package(SFML CONFIG QUIET COMPONENTS Graphics)
  if(NOT TARGET SFML::Graphics AND NOT TARGET sfml-graphics)
    find_package(SFML 2.5 CONFIG QUIET COMPONENTS graphics)
  endif()
  if(NOT TARGET SFML::Graphics AND NOT TARGET sfml-graphics)  # before 2.5, SFML had no package
    find_path(sfml_headers_found SFML/Graphics.hpp NO_CACHE)
    foreach(part graphics window system)
      find_library(sfml_${part}_found sfml-${part} NO_CACHE)
    endforeach()
    if(sfml_headers_found AND sfml_graphics_found AND sfml_window_found AND sfml_system_found)
      add_library(fixstep::found_sfml INTERFACE IMPORTED)
      set_target_properties(fixstep::found_sfml PROPERTIES
        INTERFACE_LINK_LIBRARIES "${sfml_graphics_found};${sfml_window_found};${sfml_system_found}"
        INTERFACE_INCLUDE_DIRECTORIES "${sfml_headers_found}")
    endif()
  endif()
  set(problem "fixstep::sfml needs SFML 2.3 to 3, and found none. Install it (libsfml-dev on \
Debian), or point CMAKE_PREFIX_PATH at it." PARENT_SCOPE)
endfunction()

function(fixstep_find_program_options)
  find_package(Boost CONFIG QUIET COMPONENTS program_options)
  set(problem "fixstep::program_options needs Boost.Program_options 1.70 or later, and found \
none. Install it (libboost-program-options-dev on Debian), or point CMAKE_PREFIX_PATH at it."
    PARENT_SCOPE)
endfunction()
