# One folder is one job and one target. Takes its name, and the targets that it needs.
function(fixstep_add_part name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "src/${name}/*.cpp")
  add_library(fixstep_${name} STATIC ${sources})
  add_library(fixstep::${name} ALIAS fixstep_${name})
  target_link_libraries(fixstep_${name} PUBLIC ${ARGN})
  set_target_properties(fixstep_${name} PROPERTIES
    EXPORT_NAME ${name}
    POSITION_INDEPENDENT_CODE ON  # so that a game's own shared library can hold it
    DEBUG_POSTFIX -debug          # so that every configuration can stand in one prefix
    MINSIZEREL_POSTFIX -minsizerel
    RELWITHDEBINFO_POSTFIX -relwithdebinfo)
  if(NOT DEFINED CMAKE_UNITY_BUILD)  # as one unit, a part compiles in a third of the time
    set_target_properties(fixstep_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
  if(NOT FIXSTEP_INSTALL AND NOT name STREQUAL "helpers")
    set_target_properties(fixstep_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

# A target with no sources of its own. Takes the same.
function(fixstep_add_interface name)
  add_library(fixstep_${name} INTERFACE)
  add_library(fixstep::${name} ALIAS fixstep_${name})
  target_link_libraries(fixstep_${name} INTERFACE ${ARGN})
  set_target_properties(fixstep_${name} PROPERTIES EXPORT_NAME ${name})
endfunction()
