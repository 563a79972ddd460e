add_library(hearth_sdl2 STATIC renderer.c textures.c threads.c)
add_library(hearth::sdl2 ALIAS hearth_sdl2)
set_target_properties(hearth_sdl2 PROPERTIES OUTPUT_NAME hearth-sdl2)
target_link_libraries(hearth_sdl2 PUBLIC hearth PkgConfig::HEARTH_SDL)
