include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/fixstep")

install(TARGETS fixstep_core fixstep_text fixstep_config fixstep_testing EXPORT fixstepTargets
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY plugin/include/fixstep TYPE INCLUDE)
install(EXPORT fixstepTargets NAMESPACE fixstep:: DESTINATION "${package_folder}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/fixstep")

# Every release keeps what earlier ones offered.
write_basic_package_version_file(fixstepConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES
  cmake/FixstepAdapters.cmake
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
