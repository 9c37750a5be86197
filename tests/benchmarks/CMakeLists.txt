find_package(benchmark CONFIG REQUIRED)

add_executable(fixstep_benchmarks
  cost.cpp history.cpp history_memory.cpp inspector.cpp limiter.cpp pacing.cpp)
target_include_directories(fixstep_benchmarks PRIVATE ..)
target_link_libraries(fixstep_benchmarks PRIVATE
  fixstep::inspector benchmark::benchmark_main)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)  # it asks glibc for its memory
  target_sources(fixstep_benchmarks PRIVATE replay.cpp)
endif()
