# Mistakes that mustn't compile, and what the compiler must say of each.

add_library(no_misuse OBJECT misuse.cpp keep_refusals.cpp)
add_library(misuse OBJECT EXCLUDE_FROM_ALL misuse.cpp)
foreach(name no_misuse misuse)
  target_link_libraries(${name} PRIVATE fixstep::box2d)
  target_compile_options(${name} PRIVATE ${unoptimised})
endforeach()
set_target_properties(misuse PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_compile_definitions(misuse PRIVATE MISUSE)

add_timed_test(misuse "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}" -DCONFIG=$<CONFIG>
  -P "${CMAKE_CURRENT_SOURCE_DIR}/Messages.cmake")

if(takes_gcc_flags)
  add_timed_test(keep_refusals "${CMAKE_COMMAND}" ${compiler}
    -P "${CMAKE_CURRENT_SOURCE_DIR}/KeepRefusals.cmake")
else()
  add_skipped(keep_refusals "gcc or clang")
endif()
