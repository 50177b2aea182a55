# scripts/test-cross runs these. For a desktop they are only compiled, so that the linter sees them.
foreach(name flash instructions)
  add_library(${name}_objects OBJECT ${name}.cpp)
  target_link_libraries(${name}_objects PUBLIC runlet::rle)
  set_target_properties(${name}_objects PROPERTIES CXX_STANDARD 17)
  runlet_warnings(${name}_objects)
endforeach()
target_link_libraries(instructions_objects PUBLIC board)
# The key test gets the optimiser's best, however runlet is built.
target_compile_options(instructions_objects PRIVATE -O2)

if(NOT CMAKE_SYSTEM_NAME STREQUAL Generic)
  return()
endif()

runlet_program(instructions LIBRARIES instructions_objects)
target_link_options(instructions PRIVATE LINKER:--defsym=ram_size=256K,--defsym=loaded_pack=0x40000)

# Each has one function for its entry and no start-up code, so all of its size is that function's.
foreach(entry plain_index8 plain_rgb565 plain_rgb565_be plain_bgra32 plain_rgba32 pack_and_plain
    any_draw)
  runlet_program(flash_${entry} LIBRARIES flash_objects)
  target_link_options(flash_${entry} PRIVATE LINKER:--entry=${entry})
endforeach()

runlet_program(flash_everything SOURCES $<TARGET_OBJECTS:runlet_rle>)
target_link_options(flash_everything PRIVATE LINKER:--entry=0,--no-gc-sections)
