# Installs the headers and the CMake package, and sets up `cpack`.

include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/hearth)
if(HEARTH_SDL2)
  set(with_sdl2 1)
else()
  set(with_sdl2 0)
  set(left_out PATTERN sdl2.h EXCLUDE)
endif()
set(scripts_dir ${CMAKE_INSTALL_DATADIR}/hearth)
configure_package_config_file(cmake/hearth-config.cmake.in hearth-config.cmake
  INSTALL_DESTINATION ${package_dir} PATH_VARS scripts_dir)
write_basic_package_version_file(hearth-config-version.cmake COMPATIBILITY SameMinorVersion)

install(DIRECTORY engine/include/ bindings/include/ TYPE INCLUDE ${left_out})
install(EXPORT hearth NAMESPACE hearth:: FILE hearth-targets.cmake DESTINATION ${package_dir})
install(FILES ${PROJECT_BINARY_DIR}/hearth-config.cmake ${PROJECT_BINARY_DIR}/hearth-config-version.cmake
        DESTINATION ${package_dir})
install(DIRECTORY scripts/effects scripts/lib scripts/types DESTINATION ${scripts_dir})
install(FILES LICENSE TYPE DOC)

if(top_level)
  set(CPACK_GENERATOR TGZ DEB)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_CONTACT "The Hearth project")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "liblua5.4-dev, libspng-dev, libsdl2-dev, pkg-config")
  include(CPack)
endif()
