if(CMAKE_VERSION VERSION_LESS 3.21)
  set(fixstep_FOUND FALSE)
  set(fixstep_NOT_FOUND_MESSAGE "fixstep needs CMake 3.21 or later; this is ${CMAKE_VERSION}.")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/FixstepAdapters.cmake")
if(NOT TARGET fixstep::core)
  include("${CMAKE_CURRENT_LIST_DIR}/fixstepTargets.cmake")
  fixstep_add_adapters("${CMAKE_CURRENT_SOURCE_DIR}")
endif()

# Every part is always there, so a component can only be misspelt.
foreach(fixstep_component IN LISTS fixstep_FIND_COMPONENTS)
  if(TARGET fixstep::${fixstep_component})
    set(fixstep_${fixstep_component}_FOUND TRUE)
  elseif(fixstep_FIND_REQUIRED_${fixstep_component})
    set(fixstep_FOUND FALSE)
    set(fixstep_NOT_FOUND_MESSAGE "fixstep has no component ${fixstep_component}; it has core, \
box2d, sfml, program_options and testing.")
  endif()
endforeach()
