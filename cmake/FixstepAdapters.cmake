# The header-only targets fixstep::box2d, fixstep::sfml and fixstep::program_options, for both the
# source tree and the installed package.
#
# They are joined to their libraries once the game's CMake files have all been read. So the game
# may define its Box2D before or after fixstep, and lacks nothing for an adapter it doesn't link.

cmake_policy(PUSH)
cmake_policy(VERSION 3.21...3.31)
include("${CMAKE_CURRENT_LIST_DIR}/FixstepDependencies.cmake")

# Sets `user` to a target in or under `folder` that links `adapter`.
function(fixstep_find_user adapter folder)
  get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
  foreach(name IN LISTS targets)
    get_target_property(private ${name} LINK_LIBRARIES)
    get_target_property(public ${name} INTERFACE_LINK_LIBRARIES)
    if("${private};${public}" MATCHES "fixstep::${adapter}")
      set(user ${name} PARENT_SCOPE)
      return()
    endif()
  endforeach()
  get_directory_property(children DIRECTORY "${folder}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    fixstep_find_user(${adapter} "${child}")
  endforeach()
  set(user "${user}" PARENT_SCOPE)
endfunction()

function(fixstep_join_adapters)
  foreach(adapter box2d sfml program_options)
    set(target "")
    set(user "")
    cmake_language(CALL fixstep_find_${adapter})
    if(target)
      get_target_property(name fixstep::${adapter} NAME)
      target_link_libraries(${name} INTERFACE ${target})
      continue()
    endif()
    fixstep_find_user(${adapter} "${CMAKE_CURRENT_SOURCE_DIR}")
    if(user)
      message(SEND_ERROR "${problem} (The target ${user} links it.)")
    endif()
  endforeach()
endfunction()

# Defines the adapters now, and joins them at the end of `folder`.
function(fixstep_add_adapters folder)
  get_target_property(installed fixstep::core IMPORTED)
  foreach(adapter box2d sfml program_options)
    if(installed)
      add_library(fixstep::${adapter} INTERFACE IMPORTED)
      target_link_libraries(fixstep::${adapter} INTERFACE fixstep::core)
    else()
      add_library(fixstep_${adapter} INTERFACE)
      add_library(fixstep::${adapter} ALIAS fixstep_${adapter})
      target_link_libraries(fixstep_${adapter} INTERFACE fixstep::core)
    endif()
  endforeach()
  get_target_property(name fixstep::program_options NAME)
  target_link_libraries(${name} INTERFACE fixstep::config)
  cmake_language(DEFER DIRECTORY "${folder}" CALL fixstep_join_adapters)
endfunction()

cmake_policy(POP)
