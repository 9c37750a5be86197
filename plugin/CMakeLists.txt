add_library(fixstep_core STATIC
  src/accumulator.cpp
  src/clock.cpp
  src/config_file.cpp
  src/elapsed.cpp
  src/frame_limiter.cpp
  src/line_reader.cpp
  src/range.cpp
  src/setting_text.cpp
  src/slicer.cpp
  src/smoother.cpp
  src/text.cpp
  src/time_factor.cpp)
target_include_directories(fixstep_core PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_compile_features(fixstep_core PUBLIC cxx_std_17)

add_library(fixstep_testing STATIC
  src/testing/capture.cpp
  src/testing/capture_layout.cpp
  src/testing/capture_rows.cpp
  src/testing/check.cpp
  src/testing/schedule.cpp)
target_link_libraries(fixstep_testing PUBLIC fixstep_core)

foreach(name core testing)
  add_library(fixstep::${name} ALIAS fixstep_${name})
  # Position-independent, so that a game's own shared library can hold it.
  set_target_properties(fixstep_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
endforeach()
if(NOT FIXSTEP_INSTALL)
  set_target_properties(fixstep_testing PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

fixstep_add_adapters("${CMAKE_SOURCE_DIR}")
