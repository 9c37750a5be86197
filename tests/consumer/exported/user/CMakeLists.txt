cmake_minimum_required(VERSION 3.21)
project(game CXX)

find_package(engine REQUIRED)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")  # main is in the library
add_executable(game "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
target_link_libraries(game PRIVATE engine::engine)
