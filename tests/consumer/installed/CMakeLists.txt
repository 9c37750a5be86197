cmake_minimum_required(VERSION 3.21)
project(game CXX)

add_executable(game ../game.cpp)

find_package(fixstep REQUIRED)
target_link_libraries(game PRIVATE fixstep::box2d fixstep::sfml)

add_subdirectory(tool)
