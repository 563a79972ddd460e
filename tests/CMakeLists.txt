add_library(hearth_harness STATIC support/harness.c)
target_include_directories(hearth_harness PUBLIC . ${PROJECT_SOURCE_DIR}/engine)
target_compile_definitions(hearth_harness PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}" PLAYER="$<TARGET_FILE:hearth_player>")
target_link_libraries(hearth_harness PUBLIC hearth::sdl2 PkgConfig::HEARTH_SPNG m)

find_program(HEARTH_XVFB_RUN xvfb-run REQUIRED)
set(needs_display engine/test_sdl2 e2e/test_window)

file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source IN LISTS suites)
  string(REGEX REPLACE "\\.c$" "" suite ${source})
  string(REPLACE "/test_" "_" name ${suite})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE hearth_harness PkgConfig::HEARTH_CMOCKA)
  if(suite IN_LIST needs_display)
    add_test(NAME ${name} COMMAND ${HEARTH_XVFB_RUN} -a -s "-screen 0 1400x900x24" $<TARGET_FILE:${name}>)
    # Graphics drivers keep memory until exit, and a window must not be starved of time.
    set_tests_properties(${name} PROPERTIES RUN_SERIAL ON ENVIRONMENT "ASAN_OPTIONS=detect_leaks=0;SDL_VIDEODRIVER=x11")
  else()
    add_test(NAME ${name} COMMAND ${name})
  endif()
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endforeach()

target_link_libraries(bindings_defaults PRIVATE hearth_catalogue)
target_sources(e2e_window PRIVATE e2e/desktop.c)
target_link_libraries(e2e_window PRIVATE PkgConfig::HEARTH_XTEST PkgConfig::HEARTH_X11)

# `hearth check` plays every effect of a file, and fails on any error.
add_test(NAME lua_specs COMMAND hearth_player check ${CMAKE_CURRENT_SOURCE_DIR}/specs)
add_test(NAME lua_scripts COMMAND hearth_player check ${PROJECT_SOURCE_DIR}/scripts ${PROJECT_SOURCE_DIR}/scripts/starter)

add_test(NAME e2e_commands COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/e2e/commands.sh ${PROJECT_BINARY_DIR})
if(HEARTH_SANITIZE)
  set(example_flags -fsanitize=${HEARTH_SANITIZE})
endif()
add_test(NAME e2e_docs COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/e2e/docs.sh ${PROJECT_BINARY_DIR} ${CMAKE_C_COMPILER} ${example_flags})

add_subdirectory(bench)
