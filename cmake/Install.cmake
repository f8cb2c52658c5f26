# What `cmake --install` copies, and how CPack wraps it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/twentyfour)
install(TARGETS twentyfour EXPORT twentyfour-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/twentyfour TYPE INCLUDE)
install(EXPORT twentyfour-targets NAMESPACE twentyfour:: DESTINATION ${package_folder})
write_basic_package_version_file(twentyfour-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/twentyfour-config.cmake ${PROJECT_BINARY_DIR}/twentyfour-config-version.cmake
  DESTINATION ${package_folder})
install(FILES LICENSE TYPE DOC RENAME copyright)

if(TWENTYFOUR_BUILD_CLI)
  install(TARGETS twentyfour_cli)
  install(DIRECTORY docs/ TYPE DOC)
  # The page as one file, once scripts/web has built it.
  install(FILES ${PROJECT_SOURCE_DIR}/build/web/twentyfour.html
    DESTINATION ${CMAKE_INSTALL_DATADIR}/twentyfour OPTIONAL)
endif()
if(TARGET twentyfour_manual_files)
  set(manual ${PROJECT_BINARY_DIR}/cli/twentyfour)
  install(FILES ${manual}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${manual}.bash RENAME twentyfour
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES ${manual}.zsh RENAME _twentyfour
    DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_CONTACT "The twentyfour project")
  set(CPACK_PACKAGE_DESCRIPTION "The program, its manual, and the C++ library with its CMake package.")
  set(CPACK_PACKAGE_FILE_NAME
    twentyfour-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/DebianLayout.cmake)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # The Python module has a component of its own, which only pip installs.
  set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} twentyfour Unspecified /)
  include(CPack)
endif()
