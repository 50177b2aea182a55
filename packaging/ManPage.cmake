# cmake -DPROGRAM=<runlet> -DVERSION=<version> -P ManPage.cmake
# Writes runlet.1, with the commands and options that the program's --help lists.

cmake_minimum_required(VERSION 3.21)

function(help_of out)
  execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX REPLACE "\n *-h, *--help[^\n]*|\nExit status:.*" "" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# In the help a term has 28 columns, or a line to itself if it is longer.
function(to_roff out text)
  string(REPEAT " " 28 indent)
  string(REPEAT "[^\n]" 26 term)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "\"" "\\(dq" text "${text}")
  string(REGEX REPLACE "\n(Arguments:\n[^\n]*|Options:)" "" text "${text}")
  string(REGEX REPLACE "\nUsage: ([^\n]*)" "\n.PP\n.B \"\\1\"" text "${text}")
  string(REGEX REPLACE "\n([A-Z][^\n]*):\n" "\n.SS \"\\1\"\n" text "${text}")
  string(REGEX REPLACE "\n  ([^\n]*)\n${indent}" "\n.TP\n.B \"\\1\"\n\\\\&" text "${text}")
  string(REGEX REPLACE "\n  (${term})" "\n.TP\n.B \"\\1\"\n\\\\&" text "${text}")
  string(REGEX REPLACE " +\"\n" "\"\n" text "${text}")
  string(REGEX REPLACE "\n\n+" "\n" text "${text}")
  string(REPLACE ",--" ", --" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(STRIP "${text}" text)
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

help_of(overview)
string(REGEX MATCHALL "\n  [a-z]+" names "${overview}")
list(TRANSFORM names STRIP)

set(commands "")
foreach(name IN LISTS names)
  help_of(help ${name})
  string(REGEX REPLACE "\nInput options:.*" "" own "${help}")
  to_roff(own "${own}")
  string(APPEND commands "\n.SS ${name}\n${own}")
endforeach()

help_of(help info)
string(REGEX MATCH "\nInput options:(.*)" help "${help}")
to_roff(input_options "${CMAKE_MATCH_1}")

configure_file(${CMAKE_CURRENT_LIST_DIR}/runlet.1.in runlet.1 @ONLY)
