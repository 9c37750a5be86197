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
check_includes("^plugin/" "${own}|<nlohmann/|<cxxabi.h>" "<fixstep/(box2d|sfml|program_options)"
  "^plugin/src/text/open_file.cpp|^plugin/include/fixstep/(box2d|history|sfml|program_options|inspector/detail/(box2d|trace))")
check_includes("^plugin/include/fixstep/(box2d|history)" "${own}|<[bB]ox2[dD]/" "<fixstep/(sfml|program_options)")
check_includes("^plugin/include/fixstep/sfml" "${own}|<SFML/" "<fixstep/(box2d|program_options)")
check_includes("^plugin/include/fixstep/program_options" "${own}|<boost/" "<fixstep/(box2d|sfml)")

# Includes point one way. Each line takes a layer's folders and headers, and what it may include of
# fixstep besides itself.
function(check_layer names below)
  set(layer "(${names})(/|[.]hpp)")
  check_includes("^plugin/(src|include/fixstep)/${layer}"
    "<[a-z_]+>|<[bB]ox2[dD]/|<nlohmann/|<[a-z/]+[.]h>|\"[^.]|\"[.][.]/(${below})/|<fixstep/(${names}|${below})(/|[.]hpp)" "^$")
endfunction()

set(base "base|detail|pose|frame|settings|version")
set(stepping "stepping|clock|elapsed")
set(helpers "core|accumulator|frame_limiter|interpolated|slicer|time_factor|timer")
set(files "text|config|capture|testing")
check_layer("${base}" "${base}")
check_layer("${stepping}" "${base}")
check_layer("${helpers}" "${base}|${stepping}")
check_layer("${files}" "${base}|${files}")
check_layer("input" "${base}|${stepping}")
check_layer("box2d|box2d3" "${base}|${stepping}|${helpers}|input")
check_layer("keep" "${base}|input")
check_layer("replay" "${base}|${stepping}|${files}|input")
check_layer("history" "${base}|${stepping}|input|box2d|box2d3|keep")
check_layer("inspector" "${base}|${stepping}|${helpers}|${files}|input|box2d|box2d3|replay")

# The timestep is arithmetic, and knows nothing of who rides along.
foreach(file include/fixstep/stepping/detail/timestep.hpp src/stepping/timestep.cpp)
  file(READ "${ROOT}/plugin/${file}" text)
  string(TOLOWER "${text}" text)
  if(text MATCHES "friend|replay|history|inspector|rider")
    message(SEND_ERROR "plugin/${file} mustn't have the word ${CMAKE_MATCH_0}")
  endif()
endforeach()

# People copy from the sample, so it keeps to public headers. Its flags and messages needn't, nor the
# file that moves an old one aside, nor the one that names the inspector's throttle and graph.
set(may_be_private "^sample/((options|messages|make_room|recorder)[.]cpp|window/frames[.]hpp)")
check_includes("^sample/" "." "detail/|plugin/" "${may_be_private}")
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
