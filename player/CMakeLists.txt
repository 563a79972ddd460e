# The hearth command, with the demo scripts built in.

file(GLOB sources CONFIGURE_DEPENDS *.c */*.c)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scripts/*.lua ${PROJECT_SOURCE_DIR}/scripts/*.png)

# The importers stand apart, so that they can be fuzzed.
set(importing ${sources})
list(FILTER importing INCLUDE REGEX "/player/(import/.*|picture[.]c|support[.]c)$")
list(FILTER importing EXCLUDE REGEX "/command[.]c$")
list(REMOVE_ITEM sources ${importing})
add_library(hearth_importing STATIC ${importing})
target_include_directories(hearth_importing PUBLIC . ${PROJECT_SOURCE_DIR}/engine ${HEARTH_INCLUDES}
  PRIVATE ${PROJECT_SOURCE_DIR}/bindings)
target_link_libraries(hearth_importing PRIVATE
  PkgConfig::HEARTH_SDL PkgConfig::HEARTH_SPNG PkgConfig::HEARTH_EXPAT PkgConfig::HEARTH_ZLIB PkgConfig::HEARTH_TIFF)

add_executable(hearth_player ${sources})
hearth_embed(hearth_player SCRIPTS ${PROJECT_SOURCE_DIR}/scripts ${scripts})
set_target_properties(hearth_player PROPERTIES OUTPUT_NAME hearth RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(hearth_player SYSTEM PRIVATE ${HEARTH_STB_INCLUDE_DIR})
target_link_libraries(hearth_player PRIVATE hearth_importing hearth::sdl2 PkgConfig::HEARTH_CJSON GIF::GIF m)

if(BUILD_SHARED_LIBS)
  file(RELATIVE_PATH libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
  set_target_properties(hearth_player PROPERTIES INSTALL_RPATH "$ORIGIN/${libraries}")
endif()
install(TARGETS hearth_player)
