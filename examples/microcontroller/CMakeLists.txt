runlet_program(strips SOURCES strips.cpp LIBRARIES runlet::rle board)
runlet_add_sprites(strips ../../art/sprites/ship.aseprite ../../art/sprites/shield.aseprite
  FORMAT rgb565-be)
