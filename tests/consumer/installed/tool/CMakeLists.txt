# The other targets, from a folder below the one that found the package.
find_package(fixstep 0.1 REQUIRED COMPONENTS program_options testing)
add_executable(tool tool.cpp)
target_link_libraries(tool PRIVATE fixstep::program_options fixstep::testing)
