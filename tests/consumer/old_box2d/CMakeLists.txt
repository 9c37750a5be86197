# A game on Box2D 2.3, which it brings in by the way that `how` names.
cmake_minimum_required(VERSION 3.21)
project(game CXX)

add_subdirectory("${fixstep_folder}" fixstep)
add_executable(game game.cpp)
target_link_libraries(game PRIVATE fixstep::box2d)

if(how STREQUAL vendored)
  add_subdirectory(vendored)
  target_link_libraries(game PRIVATE Box2D_shared)
endif()
