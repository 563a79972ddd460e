# The examples use only the public headers. On its own, this folder builds against an installed Hearth.
cmake_minimum_required(VERSION 3.18)
project(hearth_examples C)

if(NOT TARGET hearth::hearth)
  find_package(hearth REQUIRED)
endif()
find_package(OpenGL REQUIRED)

add_executable(minimal minimal/main.c)
target_link_libraries(minimal PRIVATE hearth::sdl2)

add_executable(versus versus/main.c versus/game.c versus/pilots.c)
target_link_libraries(versus PRIVATE hearth::sdl2 m)

add_executable(opengl opengl/main.c opengl/renderer.c opengl/shaders.c)
target_link_libraries(opengl PRIVATE hearth::sdl2 OpenGL::GL)

add_executable(tiny_fire tiny_fire/main.c tiny_fire/tiny_fire.c)
target_link_libraries(tiny_fire PRIVATE hearth::fire)

set_property(TARGET minimal versus opengl APPEND PROPERTY COMPILE_DEFINITIONS
  STOCK="${HEARTH_SCRIPTS_DIR}" EXAMPLES="${CMAKE_CURRENT_SOURCE_DIR}")
