set(CMAKE_UNITY_BUILD OFF)  # these files reuse their private names

find_package(Catch2 CONFIG REQUIRED)

add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE .)
target_compile_definitions(test_support INTERFACE
  FIXSTEP_CATCH_VERSION=${Catch2_VERSION_MAJOR}
  FIXSTEP_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  FIXSTEP_VERSION="${PROJECT_VERSION}")
target_link_libraries(test_support INTERFACE Catch2::Catch2)
# Optimisation more than doubles the time that Catch2's macros take to compile.
target_compile_options(test_support INTERFACE "$<$<CXX_COMPILER_ID:GNU,Clang>:-O0>")

if(Catch2_VERSION_MAJOR LESS 3)
  add_library(test_main STATIC support/main.cpp)
  target_link_libraries(test_main PUBLIC test_support)
else()
  add_library(test_main INTERFACE)
  target_link_libraries(test_main INTERFACE test_support Catch2::Catch2WithMain)
endif()

function(add_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 suite "" "" "SOURCES;LINK;ARGS")
  add_executable(${name}_tests ${suite_SOURCES})
  target_link_libraries(${name}_tests PRIVATE test_main ${suite_LINK})
  add_test(NAME ${name} COMMAND ${name}_tests ${suite_ARGS})
endfunction()

add_suite(core LINK fixstep::box2d SOURCES
  core/accumulator_test.cpp
  core/conservation_test.cpp
  core/elapsed_test.cpp
  core/frame_limiter_test.cpp
  core/input_test.cpp
  core/latch_test.cpp
  core/overload_test.cpp
  core/slicer_test.cpp
  core/smoothing_test.cpp
  core/time_factor_test.cpp
  core/timer_test.cpp)
# These simulate millions of frames, which takes longer than optimising them.
set_source_files_properties(core/conservation_test.cpp core/smoothing_test.cpp PROPERTIES
  COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU,Clang>:-O2>")

add_suite(config LINK fixstep::config SOURCES config/config_file_test.cpp)

# What both steppers promise. Several translation units also show that body_internals.hpp links.
file(GLOB contract CONFIGURE_DEPENDS contract/*.cpp)
set(memory_test "${CMAKE_CURRENT_SOURCE_DIR}/contract/memory_test.cpp")
list(REMOVE_ITEM contract "${memory_test}")

file(GLOB only_2_4 CONFIGURE_DEPENDS box2d/*.cpp)
add_suite(box2d LINK fixstep::box2d SOURCES ${contract} ${only_2_4})
add_suite(memory LINK fixstep::box2d SOURCES "${memory_test}")
add_subdirectory(box2d3)

add_suite(replay LINK fixstep::box2d fixstep::replay fixstep::testing SOURCES
  released/replay_1_test.cpp
  replay/file_test.cpp
  replay/playing_test.cpp)

add_suite(testing LINK fixstep::box2d fixstep::testing SOURCES
  testing/capture_test.cpp
  testing/check_test.cpp
  testing/schedule_test.cpp)

add_test(NAME includes COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}"
  -P "${CMAKE_CURRENT_SOURCE_DIR}/CheckIncludes.cmake")

# A mistake that mustn't compile, and what the compiler must say.
function(add_misuse name message)
  string(TOUPPER ${name} macro)
  add_library(${name} OBJECT EXCLUDE_FROM_ALL misuse/misuse.cpp)
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_compile_definitions(${name} PRIVATE ${macro})
  target_link_libraries(${name} PRIVATE fixstep::box2d)
  add_test(NAME ${name}
    COMMAND "${CMAKE_COMMAND}" --build "${PROJECT_BINARY_DIR}" --target ${name} --config $<CONFIG>)
  set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "${message}" RESOURCE_LOCK build)
endfunction()
add_misuse(integer_time "error.*Elapsed")
add_misuse(before_returns_flow "`before` must return void")
add_misuse(after_returns_bool "must return void or fixstep::Flow")
add_library(no_misuse OBJECT misuse/misuse.cpp)
target_link_libraries(no_misuse PRIVATE fixstep::box2d)

set(adapters fixstep::box2d fixstep::program_options fixstep::sfml)
set(headers_left_out "box2d3/")
if(NOT FIXSTEP_TEST_ADAPTERS)
  set(adapters fixstep::box2d)
  set(headers_left_out "box2d3/|sfml|program_options")
endif()
add_subdirectory(platforms)
if(NOT FIXSTEP_TEST_ADAPTERS)
  return()
endif()

# From here on the tests need SFML and Boost.

add_suite(adapters LINK ${adapters} fixstep::replay SOURCES
  adapters/feed_test.cpp
  adapters/interpolated_test.cpp
  adapters/program_options_test.cpp
  adapters/sfml_test.cpp)

add_suite(released LINK ${adapters} fixstep::replay fixstep::testing SOURCES
  released/0.1.0_test.cpp
  released/b7f832e_test.cpp)

add_suite(scenes LINK spikes_game SOURCES sample/scenes_test.cpp)

add_suite(docs LINK ${adapters} fixstep::replay fixstep::testing SOURCES
  docs_test.cpp
  examples/core_examples.cpp
  examples/porting_examples.cpp
  examples/recipes.cpp
  examples/testing_examples.cpp)
add_executable(starter ../sample/starter/game.cpp)
target_link_libraries(starter PRIVATE fixstep::box2d fixstep::sfml)

# These run the real program through a shell.
if(UNIX)
  add_suite(program LINK spikes_game fixstep::program_options fixstep::sfml ARGS "~[window]" SOURCES
    sample/command_line_test.cpp
    sample/window_test.cpp)
  target_compile_definitions(program_tests PRIVATE SPIKES_PATH="$<TARGET_FILE:spikes>")
  add_dependencies(program_tests spikes)

  find_program(XVFB_RUN xvfb-run)
  find_program(XDOTOOL xdotool)
  add_test(NAME window
    COMMAND "${XVFB_RUN}" -a -s "-screen 0 1280x720x24 -noreset" $<TARGET_FILE:program_tests> "[window]")
  add_test(NAME starter COMMAND "${XVFB_RUN}" -a -s "-screen 0 1280x720x24 -noreset"
    "${CMAKE_CURRENT_SOURCE_DIR}/sample/play_starter" $<TARGET_FILE:starter>)
  # The graphics driver leaks on exit.
  set_tests_properties(window starter PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0
    RESOURCE_LOCK display)  # two xvfb-runs at once can pick the same number
  if(NOT XVFB_RUN OR NOT XDOTOOL)
    message(WARNING "The window tests are off: they need xvfb-run and xdotool.")
    set_tests_properties(window starter PROPERTIES DISABLED ON)
  endif()
endif()
