# Compiles each public header in a way that can't work, and expects exactly one error that says why.

include("${CMAKE_CURRENT_LIST_DIR}/../OneError.cmake")

function(expect_refusal message header)
  file(WRITE "${WORK}/refused.cpp" "#include <${header}>\nfixstep::Settings settings;\n")
  expect_one_error("${message}" "${WORK}/refused.cpp" ${ARGN})
endfunction()

file(GLOB_RECURSE headers RELATIVE "${INCLUDE}" "${INCLUDE}/*.hpp")
list(FILTER headers EXCLUDE REGEX "/detail/")
foreach(header IN LISTS headers ITEMS ../fixstep_core.cpp ../fixstep.cpp)
  expect_refusal("needs C[+][+]17.*-std=c[+][+]17" ${header} -std=c++14)
endforeach()

# Only a few macros tell Box2D's versions apart. Windows finds 2.2's header by 2.4's name.
file(WRITE "${WORK}/2.2/box2d/box2d.h" "#define B2_WORLD_H\n#define b2_toiBaugarte\n")
expect_refusal("but found Box2D 2.2" fixstep/box2d.hpp -std=c++17 "-I${WORK}/2.2")
file(WRITE "${WORK}/3.0/box2d/box2d.h" "#define B2_IS_NULL(id)\n#define b2_pi\n")
expect_refusal("but found Box2D 3.0" fixstep/box2d.hpp -std=c++17 "-I${WORK}/3.0")
file(WRITE "${WORK}/2025/box2d/box2d.h" "#define B2_PI\n#define B2_NULL_ID\n")
expect_refusal("before 15 June 2026" fixstep/box2d.hpp -std=c++17 "-I${WORK}/2025")
file(WRITE "${WORK}/3.1/box2d/box2d.h" "#define B2_PI\n")
expect_refusal("on Box2D 3.1, which has no snapshots" fixstep/history.hpp -std=c++17 "-I${WORK}/3.1")
file(WRITE "${WORK}/liquid/box2d/box2d.h" "#define b2_toiBaumgarte\n#define b2_particleStride\n")
expect_refusal("cannot go back on LiquidFun" fixstep/history.hpp -std=c++17 "-I${WORK}/liquid")
