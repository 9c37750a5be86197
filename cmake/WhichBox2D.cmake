# Finds the Box2D that the tests will run on. Sets `box2d_line` to 2.4 or 3, and `has_box2d_3_1`.

include(CheckCXXSymbolExists)

set(box2d_names box2d box2d::box2d fixstep::found_box2d)
fixstep_first_target(box2d_target ${box2d_names})
if(NOT box2d_target)
  fixstep_find_box2d()
  fixstep_first_target(box2d_target ${box2d_names})
endif()
if(NOT box2d_target)
  message(FATAL_ERROR "${problem}")
endif()

unset(has_box2d_2_4 CACHE)  # the last run may have found another
unset(has_box2d_3_2 CACHE)
set(CMAKE_REQUIRED_LIBRARIES ${box2d_target})
check_cxx_symbol_exists(b2_toiBaumgarte box2d/box2d.h has_box2d_2_4)
check_cxx_symbol_exists(B2_NULL_ID box2d/box2d.h has_box2d_3_2)
unset(CMAKE_REQUIRED_LIBRARIES)
if(has_box2d_2_4)
  set(box2d_line 2.4)
else()
  set(box2d_line 3)
endif()
if(NOT has_box2d_2_4 AND NOT has_box2d_3_2)
  set(has_box2d_3_1 ON)
endif()
