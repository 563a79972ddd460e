file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(hearth_bench ${sources})
target_link_libraries(hearth_bench PRIVATE hearth_harness)

# The baselines get the flags that their descriptions give them, and may fuse as they please.
set_source_files_properties(textbook.c PROPERTIES COMPILE_OPTIONS "-O2;-ffp-contract=fast")
if(NOT CMAKE_CROSSCOMPILING)
  set_source_files_properties(vectorised.c PROPERTIES COMPILE_OPTIONS "-O3;-march=native")
endif()
