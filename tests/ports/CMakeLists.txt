# What run.sh builds for each platform.
cmake_minimum_required(VERSION 3.18)
project(ports C)

set(root ${CMAKE_CURRENT_SOURCE_DIR}/../..)
set(HEARTH_SDL2 OFF CACHE BOOL "")
set(HEARTH_WERROR ON CACHE BOOL "")

if(ENGINE_ONLY)
  set(PROJECT_VERSION 0.0.0)
  include(${root}/cmake/compiler.cmake)
  include(${root}/cmake/libraries.cmake)
  add_subdirectory(${root}/engine engine)
  return()
endif()

add_subdirectory(${root} hearth)
add_executable(hashes hashes.c)
target_link_libraries(hashes PRIVATE hearth::hearth)

if(EMULATE_AVX512)
  get_target_property(options hearth_kernels_AVX512 COMPILE_OPTIONS)
  list(FILTER options EXCLUDE REGEX "^-m")
  set_target_properties(hearth_kernels_AVX512 PROPERTIES COMPILE_OPTIONS "${options}")
  target_include_directories(hearth_kernels_AVX512 BEFORE PRIVATE emulated)
  target_compile_options(hearth_engine PRIVATE -include ${CMAKE_CURRENT_SOURCE_DIR}/emulated/processor.h)
endif()
