# Each folder here is a project of its own, which scripts/test-install builds outside the checkout.
if(RUNLET_TOOLS)
  runlet_program(game SOURCES game.cpp LIBRARIES runlet::core)
  runlet_add_sprites(game ../../art/sprites/gem.aseprite FORMAT bgra32)
endif()
