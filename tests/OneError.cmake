# For the scripts that expect code not to compile. They are given COMPILER, FLAGS, SYSROOT and INCLUDE.

separate_arguments(FLAGS NATIVE_COMMAND "${FLAGS}")
if(SYSROOT)
  list(APPEND FLAGS -isysroot "${SYSROOT}")
endif()

# Takes a pattern for the error, a source file, and arguments for the compiler.
function(expect_one_error message source)
  execute_process(COMMAND "${COMPILER}" ${FLAGS} -fsyntax-only "-I${INCLUDE}" ${ARGN} "${source}"
    ERROR_VARIABLE output)
  string(REGEX MATCHALL "error:" errors "${output}")
  if(NOT errors STREQUAL "error:" OR NOT output MATCHES "error:[^\n]*${message}")
    message(SEND_ERROR "With ${ARGN} there should be one error, \"${message}\", but it was:\n${output}")
  endif()
endfunction()
