if(has_box2d_2_4)
  add_executable(starter "${PROJECT_SOURCE_DIR}/sample/starter/game.cpp")
else()
  add_executable(starter "${PROJECT_SOURCE_DIR}/sample/starter/game3.cpp")
endif()
target_link_libraries(starter PRIVATE fixstep::box2d fixstep::sfml)
target_compile_options(starter PRIVATE ${unoptimised})

if(has_box2d_2_4)
  add_executable(rewind "${PROJECT_SOURCE_DIR}/sample/starter/rewind.cpp")
  target_link_libraries(rewind PRIVATE fixstep::box2d fixstep::sfml)
  target_compile_options(rewind PRIVATE ${unoptimised})
endif()

if(NOT UNIX)
  add_suite(sample IN sfml LINK spikes_game FILES scenes_test.cpp)
  return()
endif()

# It comes before the sample's files, whose using-directives bring in another World.
add_suite(inspector IN sfml LINK ${everything} FILES ../inspector/*.cpp)

# The other files run the real program through a shell.
add_suite(sample IN sfml LINK spikes_game FILES *_test.cpp)
target_compile_definitions(sfml_tests PRIVATE SPIKES_PATH="$<TARGET_FILE:spikes>")

find_program(XVFB Xvfb)
find_program(XDOTOOL xdotool)

# The other arguments are a command. Such tests mostly wait, so they start first.
function(add_window_test name)
  if(NOT XVFB OR NOT XDOTOOL)
    add_skipped(${name} "Xvfb and xdotool")
    return()
  endif()
  add_test(NAME ${name} COMMAND "${PROJECT_SOURCE_DIR}/tests/sample/on_a_display" ${ARGN})
  # The graphics driver leaks on exit.
  set_tests_properties(${name} PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0 COST 100)
endfunction()

add_window_test(window_frames $<TARGET_FILE:sfml_tests> "[window]~[keys]~[inspector]")
add_window_test(window_keys $<TARGET_FILE:sfml_tests> "[window][keys]")
add_window_test(inspector_window $<TARGET_FILE:sfml_tests> "[window][inspector]")
add_window_test(starter "${CMAKE_CURRENT_SOURCE_DIR}/play_starter" $<TARGET_FILE:starter>)
if(has_box2d_2_4)
  add_window_test(rewind "${CMAKE_CURRENT_SOURCE_DIR}/play_rewind" $<TARGET_FILE:rewind>)
else()
  add_skipped(rewind "Box2D 2.4")
endif()

if(FIXSTEP_BOX2D3_PREFIX AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_test(NAME box2d3_consumers
    COMMAND "${PROJECT_SOURCE_DIR}/tests/consumer/run" "${FIXSTEP_BOX2D3_PREFIX}")
endif()
