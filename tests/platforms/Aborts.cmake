# Built without exceptions, a game that makes a mistake prints why, and aborts.

execute_process(COMMAND "${GAME}" nan RESULT_VARIABLE status ERROR_VARIABLE output)
if(status EQUAL 0 OR NOT output MATCHES "substep_hz is -?nan, but must be")
  message(SEND_ERROR "It should name the setting and abort, but ended with ${status}:\n${output}")
endif()
