# Builds the files of z80/ that users get into runlet::next, so that no Z80 assembler is needed.
# Included, it adds the rule; run as a script, it writes OUTPUT.
cmake_path(SET z80 NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../../z80)

if(NOT CMAKE_SCRIPT_MODE_FILE)
  file(GLOB_RECURSE z80_files CONFIGURE_DEPENDS ${z80}/*)
  set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
  add_custom_command(OUTPUT ${embedded}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${embedded} -P ${CMAKE_CURRENT_LIST_FILE}
    DEPENDS ${z80_files} ${CMAKE_CURRENT_LIST_FILE}
    VERBATIM)
  target_sources(runlet_next PRIVATE ${embedded})
  return()
endif()

set(code "#include \"next/runtime/embedded.hpp\"\n\nnamespace runlet::next::detail::embedded {\n")

function(embed name hex)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND code "constexpr std::uint8_t ${name}_bytes[] = {${bytes}};\n"
                     "constinit const File ${name} = ${name}_bytes;\n")
  set(code "${code}" PARENT_SCOPE)
endfunction()

foreach(file bin/runlet.bin bin/demo.bin bindings/runlet.h bindings/runlet.bas
             bindings/runlet_z88dk.asm)
  cmake_path(GET file FILENAME name)
  string(MAKE_C_IDENTIFIER ${name} name)
  file(READ ${z80}/${file} hex HEX)
  embed(${name} ${hex})
endforeach()

# Users get the source as one file.
file(READ ${z80}/runlet.asm source)
while(source MATCHES " +include \"([^\"]+)\"")
  file(READ ${z80}/${CMAKE_MATCH_1} part)
  string(REPLACE "${CMAKE_MATCH_0}" "${part}" source "${source}")
endwhile()
string(HEX "${source}" hex)
embed(runlet_asm ${hex})

file(WRITE ${OUTPUT} "${code}}\n")
