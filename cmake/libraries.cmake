# Turns objects into a library that exports only the public names, and installs it:
#   hearth_library(<target> ALIAS <name> FILE <name> DESCRIPTION <text> OBJECTS <objects> AFTER <targets>
#                  [USES <pkg-config modules in its headers>] [NEEDS <those that it only links>])

set(HEARTH_INCLUDES
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine/include>
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/bindings/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# Hidden visibility does nothing in an archive, where a game's `retain` would clash with ours. So
# the objects are linked into one, whose other names are made local.
function(hearth_prelink output objects)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_LINKER} -r -o ${output} ${objects}
    COMMAND ${CMAKE_OBJCOPY} --wildcard -G hearth_* -G luaopen_hearth* -G __x86.* ${output}
    DEPENDS ${objects} ${ARGN}
    COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

function(hearth_pkg_config name description uses needs)
  if(BUILD_SHARED_LIBS)
    list(JOIN uses ", " requires)
    list(JOIN needs ", " requires_private)
  else()
    list(APPEND uses ${needs})
    list(JOIN uses ", " requires)
  endif()
  file(RELATIVE_PATH up ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
  file(RELATIVE_PATH include ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(${PROJECT_SOURCE_DIR}/cmake/hearth.pc.in ${name}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

function(hearth_library target)
  cmake_parse_arguments(PARSE_ARGV 1 LIB "" "ALIAS;FILE;DESCRIPTION" "OBJECTS;AFTER;USES;NEEDS")
  if(NOT BUILD_SHARED_LIBS AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    hearth_prelink(${CMAKE_CURRENT_BINARY_DIR}/${target}.o "${LIB_OBJECTS}" ${LIB_AFTER})
    set(LIB_OBJECTS ${CMAKE_CURRENT_BINARY_DIR}/${target}.o)
  endif()
  add_library(${target} ${LIB_OBJECTS})
  add_library(hearth::${LIB_ALIAS} ALIAS ${target})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${LIB_FILE} EXPORT_NAME ${LIB_ALIAS} LINKER_LANGUAGE C
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  target_include_directories(${target} INTERFACE ${HEARTH_INCLUDES})
  target_link_libraries(${target} PRIVATE m)
  if(HEARTH_INSTALL)
    install(TARGETS ${target} EXPORT hearth)
    hearth_pkg_config(${LIB_FILE} "${LIB_DESCRIPTION}" "${LIB_USES}" "${LIB_NEEDS}")
  endif()
endfunction()
