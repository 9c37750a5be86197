find_package(benchmark CONFIG REQUIRED)

add_executable(fixstep_benchmarks cost.cpp history.cpp limiter.cpp pacing.cpp)
target_include_directories(fixstep_benchmarks PRIVATE ..)
target_link_libraries(fixstep_benchmarks PRIVATE
  fixstep::box2d fixstep::replay fixstep::sfml benchmark::benchmark_main)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)  # it asks glibc for its memory
  target_sources(fixstep_benchmarks PRIVATE replay.cpp)
endif()
