include(../cmake/FixstepPart.cmake)

# A game gets the private parts through the targets that need them.
fixstep_add_part(base)
target_include_directories(fixstep_base PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_compile_features(fixstep_base PUBLIC cxx_std_17)
fixstep_add_part(loop fixstep::base)
fixstep_add_part(forces fixstep::base)
fixstep_add_part(input fixstep::loop)
fixstep_add_part(helpers fixstep::loop)
fixstep_add_part(keep fixstep::input)
fixstep_add_part(text fixstep::base)
fixstep_add_part(config fixstep::text)
fixstep_add_part(capture fixstep::text)

# It brings Keep too, so that a class with a `keep` function needs no Box2D.
fixstep_add_interface(core fixstep::forces fixstep::input fixstep::helpers fixstep::keep)

fixstep_add_part(history fixstep::core)
fixstep_add_part(replay fixstep::core fixstep::config)
fixstep_add_part(testing fixstep::core fixstep::capture)

# JSON captures are read if nlohmann-json is there. It is headers alone, so a game needn't link it.
# A cross build could find this system's copy, and its folder would bring this system's other headers.
if(NOT TARGET nlohmann_json::nlohmann_json AND NOT CMAKE_CROSSCOMPILING)
  find_package(nlohmann_json 3.9 CONFIG QUIET)
endif()
if(TARGET nlohmann_json::nlohmann_json)
  target_include_directories(fixstep_capture SYSTEM PRIVATE
    $<TARGET_PROPERTY:nlohmann_json::nlohmann_json,INTERFACE_INCLUDE_DIRECTORIES>)
endif()

# The adapters are headers. cmake/FixstepJoin.cmake gives each its library.
fixstep_add_interface(box2d fixstep::core fixstep::history)
fixstep_add_interface(sfml fixstep::core)
fixstep_add_interface(program_options fixstep::core fixstep::config)

# Its own sources need neither library. A game that links it links both adapters.
fixstep_add_part(inspector fixstep::replay fixstep::testing)
target_link_libraries(fixstep_inspector INTERFACE fixstep::box2d fixstep::sfml)

cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL fixstep_join_adapters)
