# The suites for Box2D 3 need an installed copy, which FIXSTEP_BOX2D3_PREFIX names.

if(NOT FIXSTEP_BOX2D3_PREFIX)
  add_test(NAME box2d3 COMMAND "${CMAKE_COMMAND}" -E echo
    "Skipped: set FIXSTEP_BOX2D3_PREFIX to where Box2D 3 is installed")
  set_tests_properties(box2d3 PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)
  return()
endif()

# Its target belongs to this folder alone. The rest of the project uses Box2D 2.4.
unset(box2d3_DIR CACHE)
find_package(box2d3 3.1 CONFIG REQUIRED NAMES box2d PATHS "${FIXSTEP_BOX2D3_PREFIX}" NO_DEFAULT_PATH)
find_package(Threads REQUIRED)
set(box2d3 fixstep::core box2d::box2d Threads::Threads)

file(GLOB only_3 CONFIGURE_DEPENDS *_test.cpp)
add_suite(box2d3 LINK ${box2d3} SOURCES ${contract} ${only_3})
add_suite(box2d3_memory LINK ${box2d3} SOURCES "${memory_test}")

if(FIXSTEP_BUILD_BENCHMARKS)
  find_package(benchmark CONFIG REQUIRED)
  add_executable(box2d3_benchmarks ../benchmarks/cost.cpp)
  target_include_directories(box2d3_benchmarks PRIVATE ..)
  target_link_libraries(box2d3_benchmarks PRIVATE ${box2d3} benchmark::benchmark_main)
endif()

if(UNIX)
  add_test(NAME box2d3_consumers COMMAND "${PROJECT_SOURCE_DIR}/tests/consumer/run" "${FIXSTEP_BOX2D3_PREFIX}")
  set_tests_properties(box2d3_consumers PROPERTIES RESOURCE_LOCK display)
endif()
