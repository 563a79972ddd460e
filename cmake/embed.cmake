# Builds files into a binary. As a script (cmake -P) it writes the C file; included, it gives
#   hearth_embed(<target> <symbol> <root> <file>...)
# which defines `const EmbeddedFile <symbol>[]`, with paths from <root> and a null one last.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(hearth_embed target symbol root)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
    add_custom_command(OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DROOT=${root} "-DFILES=${ARGN}" -DOUTPUT=${output}
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      VERBATIM)
    target_sources(${target} PRIVATE ${output})
  endfunction()
  return()
endif()

set(entries "")
foreach(file IN LISTS FILES)
  file(RELATIVE_PATH path ${ROOT} ${file})
  file(SIZE ${file} size)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND entries "{\"${path}\", (const unsigned char[]){${bytes}0}, ${size}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"core/embedded.h\"\nconst EmbeddedFile ${SYMBOL}[] = {\n${entries}{0}};\n")
