find_package(fmt REQUIRED)
if(NOT TARGET next_model)
  add_subdirectory(${PROJECT_SOURCE_DIR}/tests/z80/model model)
endif()

runlet_sources(sources)
runlet_program(z80_bench SOURCES ${sources} LIBRARIES next_model fmt::fmt)
