add_library(hearth_harness STATIC support/harness.c)
target_include_directories(hearth_harness PUBLIC .)
target_compile_definitions(hearth_harness PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(hearth_harness PUBLIC hearth PkgConfig::HEARTH_SPNG m)

add_subdirectory(bench)
