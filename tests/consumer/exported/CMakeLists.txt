# A game's own library that links the adapters, and is installed for others to use.
cmake_minimum_required(VERSION 3.21)
project(engine CXX)

add_subdirectory(../subdirectory/fixstep fixstep)
add_library(engine STATIC ../game.cpp)
target_link_libraries(engine PUBLIC fixstep::box2d PRIVATE fixstep::sfml)

install(TARGETS engine EXPORT engineTargets)
install(EXPORT engineTargets NAMESPACE engine:: DESTINATION lib/cmake/engine)
install(FILES engineConfig.cmake DESTINATION lib/cmake/engine)
