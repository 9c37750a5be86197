# What can't be kept gets exactly one error, which says what to write.

function(expect_one_error member message)
  execute_process(
    COMMAND "${COMPILER}" -std=c++17 -fsyntax-only "-I${INCLUDE}" "-DKEPT=${member}"
      "${CMAKE_CURRENT_LIST_DIR}/keep_refusals.cpp"
    ERROR_VARIABLE output)
  string(REGEX MATCHALL "error:" errors "${output}")
  if(NOT errors STREQUAL "error:" OR NOT output MATCHES "error:[^\n]*${message}")
    message(SEND_ERROR "keep(${member}) should give one error, \"${message}\", but gave:\n${output}")
  endif()
endfunction()

expect_one_error(unique "Make it a std::shared_ptr")
expect_one_error(uniques "Make it a std::shared_ptr")
expect_one_error(weak "Use a std::shared_ptr")
expect_one_error(constant "Leave it out")
expect_one_error(textures "write keep.copy")
expect_one_error(inputs "Name each one")
expect_one_error(file "Give it `void keep")
