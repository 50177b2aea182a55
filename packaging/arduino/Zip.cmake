# cmake -P packaging/arduino/Zip.cmake
# Writes build/runlet-arduino.zip. Arduino compiles all of a library's src folder and looks nowhere
# else for headers, so it needs this layout of runlet::rle in place of the repository's.

cmake_minimum_required(VERSION 3.21)
set(here ${CMAKE_CURRENT_LIST_DIR})
cmake_path(SET root NORMALIZE ${here}/../..)
set(library ${root}/build/arduino/runlet)

file(REMOVE_RECURSE ${library})
file(COPY ${here}/library.properties ${root}/LICENSE DESTINATION ${library})
file(COPY ${here}/runlet.h ${root}/src/rle DESTINATION ${library}/src PATTERN CMakeLists.txt EXCLUDE)
file(COPY ${root}/include/runlet/rle.hpp ${root}/include/runlet/rle
  DESTINATION ${library}/src/runlet)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ../runlet-arduino.zip --format=zip runlet
  WORKING_DIRECTORY ${library}/.. COMMAND_ERROR_IS_FATAL ANY)
