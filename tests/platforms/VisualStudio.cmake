# What would stop the plugin in a new Visual Studio project, as far as its text can show. There /sdl
# makes a deprecated call an error, and a source file is read in the system's code page.

set(deprecated
  _wopen _open _sopen _wsopen _creat _wcreat fopen _wfopen freopen tmpfile tmpnam getenv _wgetenv
  strcpy strncpy strcat strncat strtok strerror sprintf vsprintf _snprintf scanf sscanf fscanf
  localtime gmtime ctime asctime mbstowcs wcstombs mbsrtowcs wcsrtombs strdup fileno isatty getpid
  u8path wstring_convert codecvt_utf8 codecvt_utf8_utf16 result_of aligned_storage)
list(JOIN deprecated | deprecated)

file(GLOB_RECURSE files "${ROOT}/plugin/*pp")
foreach(file IN LISTS files)
  file(READ "${file}" text)
  if(text MATCHES "[^A-Za-z0-9_](${deprecated})[(<]")
    message(SEND_ERROR "${file} uses ${CMAKE_MATCH_1}, which Microsoft has deprecated")
  endif()
  if(text MATCHES "[^\t\r\n -~]")
    message(SEND_ERROR "${file} has a character that isn't ASCII")
  endif()
endforeach()

file(GLOB_RECURSE build_files "${ROOT}/cmake/*" "${ROOT}/plugin/*.txt")
foreach(file IN LISTS files build_files)
  file(STRINGS "${file}" hiding REGEX "_NO_WARNINGS|_NO_DEPRECATE|_SILENCE_|/wd[0-9]|pragma warning")
  if(hiding)
    message(SEND_ERROR "${file} hides a warning that a game would get: ${hiding}")
  endif()
endforeach()
