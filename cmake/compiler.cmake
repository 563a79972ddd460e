# The flags of every Hearth target.

if(NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  message(FATAL_ERROR "Hearth's kernels use vector extensions, which need GCC or Clang.")
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF) # it would mix the instruction sets, and defeat prelinking
set(CMAKE_EXPORT_COMPILE_COMMANDS ${top_level})

add_compile_definitions(_XOPEN_SOURCE=700 _DARWIN_C_SOURCE)
add_compile_options(
  # Fusing a multiply with an add would make results differ between instruction sets.
  -ffp-contract=off -fno-math-errno
  -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
  # Tables leave out the fields that they do not need, and callbacks share signatures.
  -Wno-missing-field-initializers -Wno-unused-parameter
  $<$<BOOL:${HEARTH_WERROR}>:-Werror>)

if(HEARTH_SANITIZE)
  add_compile_options(-fsanitize=${HEARTH_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${HEARTH_SANITIZE})
endif()
