cmake_minimum_required(VERSION 3.21)
project(game CXX)

find_package(fixstep 0.6 REQUIRED)
add_executable(game ../core_only/main.cpp)
target_link_libraries(game PRIVATE fixstep::core)
