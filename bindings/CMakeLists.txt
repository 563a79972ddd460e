# The library: the engine, and all that knows Lua.

file(GLOB sources CONFIGURE_DEPENDS api/*.c runtime/*.c)
add_library(hearth_bindings OBJECT ${sources})
hearth_embed(hearth_bindings SANDBOX ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/runtime/sandbox.lua)
target_include_directories(hearth_bindings PUBLIC . include)
target_link_libraries(hearth_bindings PUBLIC hearth_engine PkgConfig::HEARTH_LUA PkgConfig::HEARTH_SPNG)

add_library(hearth STATIC $<TARGET_OBJECTS:hearth_bindings> ${HEARTH_ENGINE_OBJECTS})
add_library(hearth::hearth ALIAS hearth)
target_include_directories(hearth PUBLIC include ${PROJECT_SOURCE_DIR}/engine/include)
target_link_libraries(hearth PRIVATE PkgConfig::HEARTH_LUA PkgConfig::HEARTH_SPNG m)
