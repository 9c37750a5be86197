cmake_minimum_required(VERSION 3.21)
project(game CXX)

add_executable(game ../game.cpp)

include(FetchContent)
FetchContent_Declare(fixstep GIT_REPOSITORY "${fixstep_git_url}" GIT_TAG main)
FetchContent_MakeAvailable(fixstep)
target_link_libraries(game PRIVATE fixstep::box2d fixstep::sfml)
