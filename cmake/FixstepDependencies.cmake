# Finds what each adapter needs. The game's own target always wins over a search.
# Each function sets `target` on success, and `problem`, a message for the user, on failure.

# Box2D's version numbers are unreliable, so its headers tell which one it is.
function(fixstep_wrong_box2d result)
  foreach(folder IN LISTS ARGN)
    string(REGEX REPLACE "^\\$<BUILD_INTERFACE:|>$" "" folder "${folder}")
    if(EXISTS "${folder}/box2d/b2_world.h")
      return()
    elseif(EXISTS "${folder}/box2d/math_functions.h")
      set(${result} "Box2D 3 in ${folder}" PARENT_SCOPE)
      return()
    elseif(EXISTS "${folder}/Box2D/Dynamics/b2World.h")
      set(${result} "Box2D 2.3 or older in ${folder}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

function(fixstep_find_box2d)
  if(NOT TARGET box2d::box2d AND NOT TARGET box2d AND NOT TARGET Box2D)
    find_package(box2d CONFIG QUIET)
  endif()

  set(found "")
  set(folders "")
  foreach(name box2d box2d::box2d Box2D)
    if(TARGET ${name})
      set(found ${name})
      get_target_property(folders ${name} INTERFACE_INCLUDE_DIRECTORIES)
      if(NOT folders)  # Box2D 2.3's target exports none
        get_target_property(folders ${name} INCLUDE_DIRECTORIES)
      endif()
      break()
    endif()
  endforeach()

  if(NOT found)  # an installation with no CMake package
    find_path(folder NAMES box2d/box2d.h Box2D/Box2D.h NO_CACHE)
    find_library(library NAMES box2d NO_CACHE)
    set(folders "${folder}")
    if(folder AND library)
      set(found fixstep::found_box2d)
      add_library(${found} UNKNOWN IMPORTED)
      set_target_properties(${found} PROPERTIES
        IMPORTED_LOCATION "${library}" INTERFACE_INCLUDE_DIRECTORIES "${folder}")
    endif()
  endif()

  set(wrong "")
  fixstep_wrong_box2d(wrong ${folders})
  if(wrong)
    set(problem "fixstep::box2d needs Box2D 2.4, but found ${wrong}. Point CMAKE_PREFIX_PATH at \
Box2D 2.4, or keep your version: link fixstep::core and step it with fixstep::Accumulator \
(docs/other-engines.md)." PARENT_SCOPE)
  elseif(found)
    set(target ${found} PARENT_SCOPE)
  else()
    set(problem "fixstep::box2d needs Box2D 2.4, and found none. Install it (libbox2d-dev on \
Debian), point CMAKE_PREFIX_PATH at it, or define a target named box2d." PARENT_SCOPE)
  endif()
endfunction()

function(fixstep_find_sfml)
  # SFML 3's spelling first: SFML 2 just fails on it, while SFML 3 aborts on SFML 2's.
  if(NOT TARGET SFML::Graphics AND NOT TARGET sfml-graphics)
    find_package(SFML CONFIG QUIET COMPONENTS Graphics)
    if(NOT TARGET SFML::Graphics AND NOT TARGET sfml-graphics)
      find_package(SFML 2.5 CONFIG QUIET COMPONENTS graphics)
    endif()
  endif()
  if(TARGET SFML::Graphics)
    set(target SFML::Graphics PARENT_SCOPE)
  elseif(TARGET sfml-graphics)
    set(target sfml-graphics PARENT_SCOPE)
  else()
    set(problem "fixstep::sfml needs SFML 2.5 to 3, and found none. Install it (libsfml-dev on \
Debian), or point CMAKE_PREFIX_PATH at it." PARENT_SCOPE)
  endif()
endfunction()

function(fixstep_find_program_options)
  if(NOT TARGET Boost::program_options)
    find_package(Boost CONFIG QUIET COMPONENTS program_options)
  endif()
  if(TARGET Boost::program_options)
    set(target Boost::program_options PARENT_SCOPE)
  else()
    set(problem "fixstep::program_options needs Boost.Program_options 1.70 or later, and found \
none. Install it (libboost-program-options-dev on Debian), or point CMAKE_PREFIX_PATH at it."
      PARENT_SCOPE)
  endif()
endfunction()
