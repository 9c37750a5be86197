include(CMakeFindDependencyMacro)
find_dependency(fixstep)
include("${CMAKE_CURRENT_LIST_DIR}/engineTargets.cmake")
