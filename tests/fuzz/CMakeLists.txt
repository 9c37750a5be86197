add_executable(capture_fuzzer capture_fuzzer.cpp)
target_link_libraries(capture_fuzzer PRIVATE fixstep::testing)
target_link_options(capture_fuzzer PRIVATE -fsanitize=fuzzer)
