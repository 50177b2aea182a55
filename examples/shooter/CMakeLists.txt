find_package(SDL2 CONFIG QUIET)
if(NOT SDL2_FOUND OR NOT RUNLET_TOOLS)
  message(STATUS "The shooter is not built, as it needs SDL 2 and runlet::io")
  return()
endif()

runlet_sources(sources)
runlet_program(shooter SOURCES ${sources} LIBRARIES runlet::io SDL2::SDL2)
target_compile_definitions(shooter PRIVATE ART_FOLDER="${PROJECT_SOURCE_DIR}/art")
