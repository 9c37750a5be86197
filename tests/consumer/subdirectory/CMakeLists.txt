cmake_minimum_required(VERSION 3.21)
project(game CXX)

find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
add_executable(game ../game.cpp)

add_subdirectory(fixstep)
target_link_libraries(game PRIVATE fixstep::box2d fixstep::sfml)

if(TARGET spikes OR TARGET core_tests OR CMAKE_BUILD_TYPE)
  message(FATAL_ERROR "fixstep brought its sample, its tests or its build type")
endif()
