# libFuzzer targets. They need Clang, and everything built with -fsanitize=fuzzer-no-link.

add_library(fuzzed STATIC parsers.c calls.c)
target_link_libraries(fuzzed PUBLIC hearth_importing hearth_harness)

if(HEARTH_SANITIZE MATCHES fuzzer)
  foreach(target color palette designer gdx calls)
    add_executable(fuzz_${target} entry.c)
    target_compile_definitions(fuzz_${target} PRIVATE TARGET=fuzz_${target})
    target_link_libraries(fuzz_${target} PRIVATE fuzzed -fsanitize=fuzzer)
  endforeach()
endif()
