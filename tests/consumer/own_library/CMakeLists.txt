# A game with a Box2D and an SFML of its own, which it brings in by the way that `how` names.
# They are copies of the system's, under `own`, so the link line shows which was taken.
cmake_minimum_required(VERSION 3.21)
project(game CXX)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")

function(import_own)
  add_library(box2d::box2d SHARED IMPORTED)
  set_target_properties(box2d::box2d PROPERTIES IMPORTED_LOCATION "${own}/libbox2d.so")
  add_library(sfml-graphics SHARED IMPORTED)
  set_target_properties(sfml-graphics PROPERTIES
    IMPORTED_LOCATION "${own}/libsfml-graphics.so"
    INTERFACE_LINK_LIBRARIES "${own}/libsfml-window.so;${own}/libsfml-system.so")
endfunction()

if(how STREQUAL subfolder)
  find_package(fixstep REQUIRED)
endif()
add_subdirectory(src)
if(how STREQUAL above)
  import_own()
endif()
