# A few large units compile in a third of the time of many small ones.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
endif()

find_package(nlohmann_json 3.9 CONFIG REQUIRED)

# Everything but the window and the flags, so that the tests run the very same scenes.
add_library(spikes_game STATIC
  game.cpp
  headless.cpp
  make_room.cpp
  messages.cpp
  method.cpp
  pane.cpp
  pane_replay.cpp
  recorder.cpp
  report.cpp
  scenes/body_scene.cpp
  scenes/bridge.cpp
  scenes/floor.cpp
  scenes/plank.cpp
  scenes/scene.cpp
  scenes/switch.cpp)
target_include_directories(spikes_game PUBLIC . ../plugin)
target_link_libraries(spikes_game PUBLIC fixstep::box2d fixstep::replay fixstep::testing)
target_link_libraries(spikes_game PRIVATE nlohmann_json::nlohmann_json)

add_executable(spikes
  main.cpp
  options.cpp
  window/canvas.cpp
  window/display.cpp
  window/font.cpp
  window/scene_art.cpp
  window/screen.cpp
  window/screenshot.cpp
  window/window.cpp)
# Its using-directive for the plugin's private names must reach no other file.
set_source_files_properties(options.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(spikes PRIVATE spikes_game fixstep::inspector fixstep::program_options)
