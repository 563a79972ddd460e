add_library(hearth_sdl2_objects OBJECT renderer.c textures.c threads.c)
target_include_directories(hearth_sdl2_objects PUBLIC ../include)
target_link_libraries(hearth_sdl2_objects PUBLIC PkgConfig::HEARTH_SDL)

hearth_library(hearth_sdl2 ALIAS sdl2 FILE hearth-sdl2 DESCRIPTION "Draws Hearth through an SDL_Renderer"
  OBJECTS $<TARGET_OBJECTS:hearth_sdl2_objects> AFTER hearth_sdl2_objects USES hearth sdl2)
target_link_libraries(hearth_sdl2 PUBLIC hearth PkgConfig::HEARTH_SDL)
