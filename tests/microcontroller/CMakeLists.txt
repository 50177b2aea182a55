# scripts/test-cross runs these on a Cortex-M0, and compares what they send with the desktop's.
runlet_program(exercise SOURCES exercise.cpp LIBRARIES runlet::rle board)
runlet_program(unaligned SOURCES unaligned.cpp LIBRARIES board)

set(art ${PROJECT_SOURCE_DIR}/art/sprites)
runlet_add_sprites(exercise ${art}/gem.aseprite ${art}/pebble.png FORMAT index8 NAME index8)
foreach(format rgb565 rgb565-be bgra32 rgba32)
  runlet_add_sprites(exercise ${art}/gem.aseprite ${art}/plasma.aseprite
    FORMAT ${format} NAME ${format})
endforeach()
