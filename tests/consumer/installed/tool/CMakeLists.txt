# The other targets, from a folder below the one that found the package.
find_package(fixstep 0.6 REQUIRED COMPONENTS program_options testing)
add_executable(tool tool.cpp)
target_link_libraries(tool PRIVATE fixstep::program_options fixstep::testing)

# The inspector brings Box2D and SFML, and needs no Boost.
add_executable(inspected inspected.cpp)
target_link_libraries(inspected PRIVATE fixstep::inspector)
