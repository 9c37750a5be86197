# Holds each folder to what it may include.

# Takes a pattern of files, what their #include lines must match, and what they must not.
function(check_includes pattern allowed forbidden)
  file(GLOB_RECURSE files RELATIVE "${ROOT}" "${ROOT}/plugin/*pp" "${ROOT}/sample/*pp")
  list(FILTER files INCLUDE REGEX "${pattern}")
  if(ARGN)
    list(FILTER files EXCLUDE REGEX "${ARGN}")
  endif()
  if(NOT files)
    message(FATAL_ERROR "No sources match ${pattern}")
  endif()
  foreach(file IN LISTS files)
    file(STRINGS "${ROOT}/${file}" includes REGEX "^ *# *include")
    foreach(line IN LISTS includes)
      if(NOT line MATCHES "include *(${allowed})" OR line MATCHES "${forbidden}")
        message(SEND_ERROR "${file} mustn't have: ${line}")
      endif()
    endforeach()
  endforeach()
endfunction()

# The plugin has only itself and the standard library, which rules out POSIX's and Windows'
# headers. An adapter has its own library too. A few sources have one header or library more.
check_includes("^plugin/" "." "nlohmann" "^plugin/src/capture/capframex_json.cpp")
set(own "<[a-z_]+>|<fixstep/|\"")
set(headers "^plugin/include/fixstep/(detail/)?")
set(adapter "<fixstep/(detail/)?")
check_includes("^plugin/" "${own}|<nlohmann/|<cxxabi.h>" "${adapter}(box2d|sfml|program_options)"
  "^plugin/src/text/open_file.cpp|${headers}(box2d|history|sfml|program_options|inspector/(box2d|trace))")
check_includes("${headers}(box2d|history)" "${own}|<[bB]ox2[dD]/" "${adapter}(sfml|program_options)")
check_includes("${headers}sfml" "${own}|<SFML/" "${adapter}(box2d|program_options)" "sfml/inspector.hpp")
check_includes("${headers}program_options" "${own}|<boost/" "${adapter}(box2d|sfml)")

# Includes point one way. Each line takes a layer's folders and headers, and what it may include of
# fixstep besides itself.
function(check_layer names below)
  set(standard "<[a-z_]+>|<[bB]ox2[dD]/|<nlohmann/|<[a-z/]+[.]h>")
  set(in_src "\"[^.]|\"[.][.]/(${names}|${below})/")
  check_includes("^plugin/(src|include/fixstep(/detail)?)/(${names})(/|[.]hpp)"
    "${standard}|${in_src}|<fixstep/(detail/)?(${names}|${below})(/|[.]hpp)" "^$")
endfunction()

set(base "base|pose|frame|settings|version")
set(loop "loop|clock|elapsed|time_controls")
set(helpers "helpers|accumulator|frame_limiter|interpolated|slicer|time_factor|timer")
set(files "text|config|capture|testing")
set(box2d "box2d|box2d2|box2d3")
check_layer("${base}" "${base}")
check_layer("${loop}" "${base}")
check_layer("forces|geometry" "${base}")
check_layer("${helpers}" "${base}|${loop}|geometry")
check_layer("${files}" "${base}|${loop}")
check_layer("input" "${base}|${loop}")
check_layer("${box2d}" "${base}|${loop}|forces|geometry|${helpers}|input")
check_layer("keep" "${base}|input")
check_layer("replay" "${base}|${loop}|${files}|input")
check_layer("history" "${base}|${loop}|forces|input|${box2d}|keep")
check_layer("inspector" "${base}|${loop}|geometry|${helpers}|${files}|input|${box2d}|replay")

# A header under include/ is public, or another one there needs it.
file(GLOB_RECURSE files RELATIVE "${ROOT}/plugin/include" "${ROOT}/plugin/include/*.hpp")
set(all_text "")
foreach(file IN LISTS files)
  file(READ "${ROOT}/plugin/include/${file}" text)
  string(APPEND all_text "${text}")
endforeach()
foreach(file IN LISTS files)
  string(FIND "${all_text}" "#include <${file}>" place)
  if(file MATCHES "/detail/" AND (place EQUAL -1 OR NOT file MATCHES "^fixstep/detail/"))
    message(SEND_ERROR "plugin/include/${file} belongs in fixstep/detail/ if a header needs it, or else in src/")
  endif()
endforeach()

# The timestep is arithmetic, and knows nothing of who rides along.
foreach(file include/fixstep/detail/loop/timestep.hpp src/loop/timestep.cpp)
  file(READ "${ROOT}/plugin/${file}" text)
  string(TOLOWER "${text}" text)
  if(text MATCHES "friend|replay|history|inspector|rider")
    message(SEND_ERROR "plugin/${file} mustn't have the word ${CMAKE_MATCH_0}")
  endif()
endforeach()

# People copy from the sample, so it keeps to public headers. Its flags and messages needn't, nor the
# files that move an old one aside, nor the one that names the inspector's throttle and graph.
set(may_be_private "^sample/((options|messages|make_room|recorder)[.]cpp|window/frames[.]hpp)")
check_includes("^sample/" "." "detail/|src/" "${may_be_private}")
check_includes("^sample/" "." "plugin/")
check_includes("^sample/window/" "." "headless")
file(GLOB_RECURSE files RELATIVE "${ROOT}" "${ROOT}/sample/*pp")
foreach(file IN LISTS files)
  file(STRINGS "${ROOT}/${file}" uses REGEX "detail::|::detail")
  if(uses AND NOT file MATCHES "${may_be_private}")
    message(SEND_ERROR "${file} mustn't use a private name: ${uses}")
  endif()
endforeach()

# The two files for games with no CMake have every source, once.
file(READ "${ROOT}/plugin/fixstep_core.cpp" small_file)
file(READ "${ROOT}/plugin/fixstep.cpp" whole_file)
file(GLOB_RECURSE files RELATIVE "${ROOT}/plugin" "${ROOT}/plugin/src/*.cpp")
foreach(file IN LISTS files)
  string(REGEX MATCHALL "#include \"${file}\"" found "${small_file}${whole_file}")
  list(LENGTH found count)
  if(NOT count EQUAL 1)
    message(SEND_ERROR "plugin/fixstep_core.cpp or plugin/fixstep.cpp must include ${file}, once")
  endif()
endforeach()
