# The library: the engine, and all that knows Lua. The same objects make the module `hearth.host`.

file(GLOB sources CONFIGURE_DEPENDS api/*.c runtime/*.c host/*.c)
add_library(hearth_bindings OBJECT ${sources})
hearth_embed(hearth_bindings SANDBOX ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/runtime/sandbox.lua
  ${CMAKE_CURRENT_SOURCE_DIR}/runtime/patterns.lua)
target_include_directories(hearth_bindings PUBLIC . include)
target_link_libraries(hearth_bindings PUBLIC hearth_engine PkgConfig::HEARTH_LUA PkgConfig::HEARTH_SPNG)
set(objects $<TARGET_OBJECTS:hearth_bindings> ${HEARTH_ENGINE_OBJECTS})

hearth_library(hearth ALIAS hearth FILE hearth DESCRIPTION "${PROJECT_DESCRIPTION}"
  OBJECTS ${objects} AFTER hearth_bindings ${HEARTH_ENGINE_TARGETS}
  NEEDS ${HEARTH_LUA_MODULE_NAME} ${HEARTH_SPNG_MODULE_NAME})
target_link_libraries(hearth PRIVATE PkgConfig::HEARTH_LUA PkgConfig::HEARTH_SPNG)

if(HEARTH_LUA_MODULE)
  # Lua itself comes from the program that loads it.
  add_library(hearth_host MODULE ${objects})
  set_target_properties(hearth_host PROPERTIES
    PREFIX "" OUTPUT_NAME host LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lua/hearth)
  target_link_libraries(hearth_host PRIVATE PkgConfig::HEARTH_SPNG m
    $<$<PLATFORM_ID:Windows>:PkgConfig::HEARTH_LUA>)
  target_link_options(hearth_host PRIVATE $<$<PLATFORM_ID:Darwin>:-Wl,-undefined,dynamic_lookup>)
  if(HEARTH_INSTALL)
    install(TARGETS hearth_host DESTINATION ${CMAKE_INSTALL_LIBDIR}/lua/5.4/hearth)
    install(FILES host/host.lua DESTINATION ${CMAKE_INSTALL_DATADIR}/hearth/types)
  endif()
endif()

if(HEARTH_TESTS)
  # With its inner names still linkable.
  add_library(hearth_whole STATIC ${objects})
  target_include_directories(hearth_whole INTERFACE ${HEARTH_INCLUDES})
  target_link_libraries(hearth_whole PUBLIC PkgConfig::HEARTH_LUA PkgConfig::HEARTH_SPNG m)
endif()
