add_library(hearth_harness STATIC support/harness.c $<TARGET_OBJECTS:hearth_sdl2_objects>)
target_include_directories(hearth_harness PUBLIC . ${PROJECT_SOURCE_DIR}/engine)
target_compile_definitions(hearth_harness PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}" PLAYER="$<TARGET_FILE:hearth_player>")
target_link_libraries(hearth_harness PUBLIC hearth_whole PkgConfig::HEARTH_SDL)

find_program(HEARTH_XVFB_RUN xvfb-run REQUIRED)
set(needs_display engine/test_sdl2 e2e/test_window e2e/test_games)
# By default the server resets when its last client leaves, and turns the next one away meanwhile.
set(on_display ${HEARTH_XVFB_RUN} -a -s "-noreset -screen 0 1400x900x24")
# Graphics drivers keep memory until exit, and a window must not be starved of time.
set(display_properties RUN_SERIAL ON ENVIRONMENT "ASAN_OPTIONS=detect_leaks=0\;SDL_VIDEODRIVER=x11")

file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(source IN LISTS suites)
  string(REGEX REPLACE "\\.c$" "" suite ${source})
  string(REPLACE "/test_" "_" name ${suite})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE hearth_harness PkgConfig::HEARTH_CMOCKA)
  if(suite IN_LIST needs_display)
    add_test(NAME ${name} COMMAND ${on_display} $<TARGET_FILE:${name}>)
    set_tests_properties(${name} PROPERTIES ${display_properties})
  else()
    add_test(NAME ${name} COMMAND ${name})
  endif()
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endforeach()

target_link_libraries(bindings_defaults PRIVATE hearth_catalogue)
add_library(hearth_desktop STATIC e2e/desktop.c)
target_link_libraries(hearth_desktop PUBLIC hearth_harness PkgConfig::HEARTH_CMOCKA PkgConfig::HEARTH_XTEST PkgConfig::HEARTH_X11)
target_link_libraries(e2e_window PRIVATE hearth_desktop)
target_link_libraries(e2e_games PRIVATE hearth_desktop)
target_compile_definitions(e2e_games PRIVATE EXAMPLES="${PROJECT_BINARY_DIR}/examples")

# `hearth check` plays every effect of a file, and fails on any error.
add_test(NAME lua_specs COMMAND hearth_player check ${CMAKE_CURRENT_SOURCE_DIR}/specs)
add_test(NAME lua_scripts COMMAND hearth_player check ${PROJECT_SOURCE_DIR}/scripts ${PROJECT_SOURCE_DIR}/scripts/starter)

add_test(NAME e2e_commands COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/e2e/commands.sh ${PROJECT_BINARY_DIR})
foreach(name bake import corpus)
  add_test(NAME e2e_${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/e2e/${name}.sh ${PROJECT_BINARY_DIR})
endforeach()
set_tests_properties(e2e_corpus PROPERTIES SKIP_RETURN_CODE 77)
add_test(NAME e2e_pictures COMMAND ${on_display} ${CMAKE_CURRENT_SOURCE_DIR}/e2e/pictures.sh ${PROJECT_BINARY_DIR})
set_tests_properties(e2e_pictures PROPERTIES ${display_properties})
if(HEARTH_SANITIZE)
  set(example_flags -fsanitize=${HEARTH_SANITIZE})
else() # these load or link the library into programs that have no sanitizer
  add_test(NAME e2e_package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/e2e/package.sh ${PROJECT_BINARY_DIR})
  add_test(NAME host_interpreter COMMAND lua5.4 ${CMAKE_CURRENT_SOURCE_DIR}/host/host.lua)
  set_tests_properties(host_interpreter PROPERTIES ENVIRONMENT "LUA_CPATH=${PROJECT_BINARY_DIR}/lua/?.so")
endif()
add_test(NAME e2e_docs COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/e2e/docs.sh ${PROJECT_BINARY_DIR} ${CMAKE_C_COMPILER} ${example_flags})

add_subdirectory(bench)
add_subdirectory(fuzz)
target_link_libraries(fuzz_any_calls PRIVATE fuzzed)

# A locale with a decimal comma, which few systems have ready.
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
add_custom_command(TARGET bindings_isolation POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E make_directory ${locales}
  COMMAND localedef -i de_DE -f ISO-8859-1 ${locales}/de_DE)
target_compile_definitions(bindings_isolation PRIVATE LOCALES="${locales}")
