if(CMAKE_VERSION VERSION_LESS 3.21)
  set(fixstep_FOUND FALSE)
  set(fixstep_NOT_FOUND_MESSAGE "fixstep needs CMake 3.21 or later; this is ${CMAKE_VERSION}.")
  return()
endif()

if(NOT TARGET fixstep::core)
  include("${CMAKE_CURRENT_LIST_DIR}/FixstepJoin.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/fixstepTargets.cmake")
  # The top folder joins the adapters to their libraries, so it must see them.
  get_directory_property(fixstep_targets IMPORTED_TARGETS)
  list(FILTER fixstep_targets INCLUDE REGEX "^fixstep::")
  set_target_properties(${fixstep_targets} PROPERTIES IMPORTED_GLOBAL ON)
  # Lacking a game's own configuration, CMake would take Debug, which MSVC can't mix with others.
  foreach(fixstep_config RELEASE RELWITHDEBINFO MINSIZEREL)
    if(NOT DEFINED CMAKE_MAP_IMPORTED_CONFIG_${fixstep_config})
      get_target_property(fixstep_configs fixstep::base IMPORTED_CONFIGURATIONS)
      set_target_properties(${fixstep_targets} PROPERTIES MAP_IMPORTED_CONFIG_${fixstep_config}
        "${fixstep_config};RELEASE;RELWITHDEBINFO;MINSIZEREL;${fixstep_configs};")
    endif()
  endforeach()
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL fixstep_join_adapters)
endif()
cmake_language(DEFER CALL fixstep_note_importers)

# Every part is always there, so a component can only be misspelt.
foreach(fixstep_component IN LISTS fixstep_FIND_COMPONENTS)
  if(TARGET fixstep::${fixstep_component})
    set(fixstep_${fixstep_component}_FOUND TRUE)
  elseif(fixstep_FIND_REQUIRED_${fixstep_component})
    set(fixstep_FOUND FALSE)
    set(fixstep_NOT_FOUND_MESSAGE "fixstep has no component ${fixstep_component}; it has core, \
box2d, sfml, program_options, replay, testing and inspector.")
  endif()
endforeach()
