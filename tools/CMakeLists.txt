add_library(hearth_catalogue STATIC catalogue.c)
target_include_directories(hearth_catalogue PUBLIC . $<TARGET_PROPERTY:hearth_bindings,INCLUDE_DIRECTORIES>)
target_link_libraries(hearth_catalogue PUBLIC hearth_whole)

add_executable(hearth_describe describe.c definitions.c reference.c)
target_link_libraries(hearth_describe PRIVATE hearth_catalogue)
