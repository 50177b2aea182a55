# Compiled for every target, so that the linter sees it.
add_library(microbit OBJECT microbit.cpp)
runlet_warnings(microbit)

if(CMAKE_SYSTEM_NAME STREQUAL Generic)
  add_library(board STATIC $<TARGET_OBJECTS:microbit>)
  target_link_options(board INTERFACE -T ${CMAKE_CURRENT_SOURCE_DIR}/microbit.ld)
else()
  add_library(board STATIC desktop.cpp)
endif()
runlet_warnings(board)
target_include_directories(board INTERFACE .)
set_target_properties(microbit board PROPERTIES CXX_STANDARD 17)
