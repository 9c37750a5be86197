find_package(benchmark CONFIG REQUIRED)

add_executable(fixstep_benchmarks cost.cpp limiter.cpp pacing.cpp)
target_include_directories(fixstep_benchmarks PRIVATE ..)
target_link_libraries(fixstep_benchmarks PRIVATE
  fixstep::box2d fixstep::sfml benchmark::benchmark_main)
