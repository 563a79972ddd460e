# The engine: C11 and libc only. Each *_kernels.c is compiled once for each instruction set.

file(GLOB sources CONFIGURE_DEPENDS */*.c)
list(FILTER sources EXCLUDE REGEX "/engine/sdl2/")
set(kernels ${sources})
list(FILTER kernels INCLUDE REGEX "_kernels\\.c$")

set(instruction_sets "")
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(instruction_sets SSE2 AVX2 AVX512)
  set(AVX2_FLAGS -mavx2 -mbmi -mbmi2 -mpopcnt)
  set(AVX512_FLAGS ${AVX2_FLAGS} -mavx512f -mavx512bw -mavx512dq -mavx512vl -mavx512vbmi)
  if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    # It spills wide vectors with aligned moves, to a stack that it has not aligned.
    add_compile_options(-Wa,-muse-unaligned-vector-move)
  endif()
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64|ARM64")
  set(instruction_sets NEON)
endif()

add_library(hearth_engine OBJECT ${sources})
target_include_directories(hearth_engine PUBLIC . include)
set(targets hearth_engine)

foreach(set IN LISTS instruction_sets)
  add_library(hearth_kernels_${set} OBJECT ${kernels})
  target_include_directories(hearth_kernels_${set} PRIVATE . include)
  target_compile_definitions(hearth_kernels_${set} PRIVATE KERNEL_${set})
  target_compile_options(hearth_kernels_${set} PRIVATE ${${set}_FLAGS})
  list(APPEND targets hearth_kernels_${set})
endforeach()

list(TRANSFORM targets REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
set(HEARTH_ENGINE_TARGETS ${targets} PARENT_SCOPE)
set(HEARTH_ENGINE_OBJECTS ${objects} PARENT_SCOPE)

# Fires and palettes on their own, for a program with no heap and no Lua.
list(TRANSFORM objects REPLACE ".+"
  "$<FILTER:\\0,INCLUDE,/(fire/(grid|step|fire_kernels)|palette/(builder|color)|core/simd)[.][^/]*$>")
hearth_library(hearth_fire ALIAS fire FILE hearth-fire DESCRIPTION "The fires and palettes of Hearth"
  OBJECTS ${objects} AFTER ${targets})
