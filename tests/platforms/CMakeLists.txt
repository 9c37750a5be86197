# What games do with fixstep: other flags, other headers, no CMake.

set(include_folder "${PROJECT_SOURCE_DIR}/plugin/include")
set(one_file "${PROJECT_SOURCE_DIR}/plugin/fixstep.cpp")

# Every header compiles after the macros of <windows.h>, X11 and Qt, and so does the one source file. That is
# slow, so it is built only when asked for, as .ci/run does.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${include_folder}" "${include_folder}/*.hpp")
if(has_box2d_2)
  list(FILTER headers EXCLUDE REGEX "box2d3/")
else()
  list(FILTER headers EXCLUDE REGEX "box2d/")
endif()
if(has_box2d_3_1)
  list(FILTER headers EXCLUDE REGEX "history")
endif()
if(NOT FIXSTEP_TEST_ADAPTERS)
  list(FILTER headers EXCLUDE REGEX "sfml|program_options")
endif()
add_library(after_macros OBJECT EXCLUDE_FROM_ALL)
target_link_libraries(after_macros PRIVATE ${adapters})
target_compile_options(after_macros PRIVATE ${unoptimised})
set(after_macros "#include \"${CMAKE_CURRENT_SOURCE_DIR}/macros.hpp\"\n")
foreach(header IN LISTS headers)
  string(APPEND after_macros "#include <${header}>\n")
endforeach()
string(APPEND after_macros "#include \"${one_file}\"\n")
file(CONFIGURE OUTPUT after_macros.cpp CONTENT "${after_macros}")
target_sources(after_macros PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/after_macros.cpp")

add_executable(paths paths.cpp)
target_link_libraries(paths PRIVATE fixstep::testing)
target_compile_options(paths PRIVATE ${unoptimised})
add_timed_test(utf8_paths paths)
add_timed_test(argv_paths paths "café.txt" "игра 1.txt" "遊👻.txt")
set_tests_properties(utf8_paths PROPERTIES FIXTURES_SETUP named_files)
set_tests_properties(argv_paths PROPERTIES FIXTURES_REQUIRED named_files)
set_tests_properties(utf8_paths argv_paths PROPERTIES ENVIRONMENT LC_ALL=C.UTF-8)

add_timed_test(visual_studio "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}"
  -P "${CMAKE_CURRENT_SOURCE_DIR}/VisualStudio.cmake")

if(NOT FIXSTEP_TEST_SLOW)
  return()
endif()

# one_unit.cpp holds all of the plugin, so the linker takes nothing from its libraries.
add_executable(one_file game_flags.cpp one_unit.cpp)
set_target_properties(one_file PROPERTIES UNITY_BUILD OFF)
target_link_libraries(one_file PRIVATE fixstep::box2d)
target_compile_options(one_file PRIVATE ${unoptimised})
add_timed_test(one_file one_file)

if(takes_gcc_flags AND NOT CMAKE_CROSSCOMPILING)
  target_compile_options(one_file PRIVATE -O1 -ffast-math -fno-exceptions -fno-rtti)
  add_timed_test(error_without_exceptions "${CMAKE_COMMAND}" -DGAME=$<TARGET_FILE:one_file>
    -P "${CMAKE_CURRENT_SOURCE_DIR}/Aborts.cmake")
  add_timed_test(refusals "${CMAKE_COMMAND}" ${compiler} "-DWORK=${CMAKE_CURRENT_BINARY_DIR}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/Refusals.cmake")
else()
  add_skipped(error_without_exceptions "gcc or clang, building for this system")
  add_skipped(refusals "gcc or clang, building for this system")
endif()
