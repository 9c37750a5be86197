# Most of a test's compile time goes to headers and templates that all tests share. So suites share
# a few programs, each of one unit, whose files mustn't reuse a name.
# -DCMAKE_UNITY_BUILD=OFF compiles each file alone.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
endif()

# Apple's clang does, and clang-cl doesn't.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  set(takes_gcc_flags ON)
endif()

# For the scripts that run the compiler themselves.
set(compiler "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DFLAGS=${CMAKE_CXX_FLAGS}"
  "-DSYSROOT=${CMAKE_OSX_SYSROOT}" "-DINCLUDE=${PROJECT_SOURCE_DIR}/plugin/include")

find_package(Catch2 CONFIG REQUIRED)
find_package(Threads REQUIRED)

add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE . ../plugin)
target_compile_definitions(test_support INTERFACE
  CATCH_CONFIG_FAST_COMPILE
  FIXSTEP_CATCH_VERSION=${Catch2_VERSION_MAJOR}
  FIXSTEP_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  FIXSTEP_VERSION="${PROJECT_VERSION}")
target_link_libraries(test_support INTERFACE Catch2::Catch2)
# Optimisation more than doubles the time that Catch2's macros take to compile.
set(unoptimised "$<$<BOOL:${takes_gcc_flags}>:-O0>")
target_compile_options(test_support INTERFACE ${unoptimised})

# Catch2 2's own main() was built for this system's usual standard library.
if(Catch2_VERSION_MAJOR GREATER 2 OR
    (TARGET Catch2::Catch2WithMain AND NOT CMAKE_CROSSCOMPILING AND NOT CMAKE_CXX_FLAGS MATCHES "-stdlib="))
  add_library(test_main INTERFACE)
  target_link_libraries(test_main INTERFACE test_support Catch2::Catch2WithMain)
else()
  add_library(test_main OBJECT support/main.cpp)  # MinGW would take half a minute to archive it
  target_link_libraries(test_main PUBLIC test_support)
endif()

add_library(test_headers OBJECT support/precompiled.cpp)
target_link_libraries(test_headers PRIVATE test_support)
target_precompile_headers(test_headers PRIVATE support/precompiled.hpp)

# The other arguments are a command. One that hangs ends after ten minutes.
function(add_timed_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

# Catch2 3 would shuffle the tests anew in each run.
set(in_order --order decl)

function(add_skipped name reason)
  add_timed_test(${name} "${CMAKE_COMMAND}" -E echo "Skipped: it needs ${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)
endfunction()

# FILES are patterns. ONLY is the Box2D that the suite needs: 2 or 3. IN names the program that it
# shares with other suites. Its tests that need a window are left to add_window_test.
function(add_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 suite "" "ONLY;IN" "FILES;LINK")
  if(suite_ONLY AND NOT suite_ONLY STREQUAL box2d_line)
    add_skipped(${name} "Box2D ${suite_ONLY}")
    return()
  endif()
  set(program ${name}_tests)
  if(suite_IN)
    set(program ${suite_IN}_tests)
  endif()
  if(NOT TARGET ${program})
    add_executable(${program})
    target_link_libraries(${program} PRIVATE test_main)
    target_precompile_headers(${program} REUSE_FROM test_headers)
  endif()
  file(GLOB sources CONFIGURE_DEPENDS ${suite_FILES})
  target_sources(${program} PRIVATE ${sources})
  target_link_libraries(${program} PRIVATE ${suite_LINK})

  set(left_out "~[window]")
  if(NOT FIXSTEP_TEST_SLOW)
    string(APPEND left_out "~[slow]")
  endif()
  list(TRANSFORM sources REPLACE "^.*/([^/]*)[.]cpp$" "[#\\1]${left_out}" OUTPUT_VARIABLE tags)
  list(JOIN tags , tags)
  add_timed_test(${name} ${program} ${in_order} --filenames-as-tags "${tags}")
  set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran")
endfunction()

add_suite(core LINK fixstep::core fixstep::config FILES core/*.cpp config/*.cpp)

# These simulate millions of frames, which takes longer than optimising them.
if(FIXSTEP_TEST_SLOW)
  add_executable(long_runs_tests long_runs/conservation_test.cpp long_runs/smoothing_test.cpp)
  target_link_libraries(long_runs_tests PRIVATE test_main fixstep::core)
  set_source_files_properties(long_runs/conservation_test.cpp long_runs/smoothing_test.cpp PROPERTIES
    COMPILE_OPTIONS "$<$<BOOL:${takes_gcc_flags}>:-O1>")
  add_timed_test(long_runs long_runs_tests)
else()
  add_skipped(long_runs "FIXSTEP_TEST_SLOW, as do one_file and the tests of compile errors")
endif()

# What the stepper promises on every Box2D, and then what only one has.
add_suite(contract IN physics LINK fixstep::box2d FILES contract/*.cpp)
add_suite(box2d ONLY 2 IN physics LINK fixstep::box2d FILES box2d/*.cpp)
add_suite(box2d3 ONLY 3 IN physics LINK fixstep::box2d Threads::Threads FILES box2d3/*.cpp)

if(has_box2d_3_1)
  add_skipped(history "Box2D 2 or 3.2")
else()
  add_suite(history IN physics LINK fixstep::box2d fixstep::replay FILES history/*.cpp)
endif()

add_suite(replay IN physics LINK fixstep::box2d fixstep::replay fixstep::testing
  FILES replay/*.cpp)
if(has_box2d_3_1 OR NOT UNIX)
  add_skipped(disk "POSIX, and Box2D 2 or 3.2")
else()
  add_suite(disk IN physics FILES disk/*.cpp)
endif()
add_suite(stored IN physics LINK fixstep::config fixstep::replay fixstep::testing FILES stored/*.cpp)
add_suite(testing IN physics LINK fixstep::box2d fixstep::testing FILES testing/*.cpp)

# The tests of JSON captures look for its header, as the plugin does.
if(NOT CMAKE_CROSSCOMPILING)
  find_package(nlohmann_json 3.9 CONFIG QUIET)
endif()
target_link_libraries(physics_tests PRIVATE $<TARGET_NAME_IF_EXISTS:nlohmann_json::nlohmann_json>)

# It replaces operator new.
add_suite(memory LINK fixstep::box2d FILES memory/memory_test.cpp)

if(has_box2d_3_1)
  add_skipped(memory_cap "Box2D 2 or 3.2")
elseif(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR FIXSTEP_SANITIZE)
  add_skipped(memory_cap "Linux's own allocator")
else()
  add_suite(memory_cap IN physics FILES memory/cap_test.cpp)
endif()

add_timed_test(includes "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}"
  -P "${CMAKE_CURRENT_SOURCE_DIR}/CheckIncludes.cmake")

set(adapters fixstep::box2d)
if(FIXSTEP_TEST_ADAPTERS)
  list(APPEND adapters fixstep::program_options fixstep::sfml)
endif()
if(FIXSTEP_TEST_SLOW)
  add_subdirectory(misuse)
endif()
add_subdirectory(platforms)
if(NOT FIXSTEP_TEST_ADAPTERS)
  add_skipped(adapters "FIXSTEP_TEST_ADAPTERS, as do all tests with SFML or Boost")
  return()
endif()

# From here on the tests need SFML and Boost.

set(everything ${adapters} fixstep::inspector)
add_suite(adapters IN sfml LINK ${everything} Threads::Threads FILES adapters/*.cpp)
if(has_box2d_2_4)
  add_suite(docs IN sfml LINK ${everything} FILES examples/*.cpp)
else()
  add_skipped(docs "Box2D 2.4")
endif()

add_subdirectory(sample)
