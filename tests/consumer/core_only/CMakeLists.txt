cmake_minimum_required(VERSION 3.21)
project(game CXX)

add_executable(game main.cpp)

add_subdirectory(../subdirectory/fixstep fixstep)
target_link_libraries(game PRIVATE fixstep::core)
