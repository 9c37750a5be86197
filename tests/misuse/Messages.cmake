execute_process(COMMAND "${CMAKE_COMMAND}" --build "${BUILD}" --target misuse --config "${CONFIG}"
  OUTPUT_VARIABLE output ERROR_VARIABLE output)
foreach(message "error.*Elapsed" "write 10.0 or 10s"
    "`before` must return void" "must return void or fixstep::Flow")
  if(NOT output MATCHES "${message}")
    message(SEND_ERROR "The compiler should say \"${message}\", but said:\n${output}")
  endif()
endforeach()
