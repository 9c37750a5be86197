include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/fixstep")

# A game can export a library that links fixstep only if fixstep's targets are exported too. So
# these two rules always exist, and without FIXSTEP_INSTALL no install runs them.
set(when "")
if(NOT FIXSTEP_INSTALL)
  set(when EXCLUDE_FROM_ALL)
endif()
get_directory_property(parts DIRECTORY plugin BUILDSYSTEM_TARGETS)
install(TARGETS ${parts} EXPORT fixstepTargets
  ARCHIVE ${when}
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT fixstepTargets NAMESPACE fixstep:: DESTINATION "${package_folder}" ${when})
if(NOT FIXSTEP_INSTALL)
  return()
endif()

install(DIRECTORY plugin/include/fixstep TYPE INCLUDE)
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/fixstep")

write_basic_package_version_file(fixstepConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES
  cmake/FixstepJoin.cmake
  cmake/FixstepDependencies.cmake
  cmake/fixstepConfig.cmake
  "${PROJECT_BINARY_DIR}/fixstepConfigVersion.cmake"
  DESTINATION "${package_folder}")

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_SOURCE_GENERATOR TGZ)
  set(CPACK_SOURCE_IGNORE_FILES "/[.]git/" "/build[^/]*/")
  include(CPack)
endif()
