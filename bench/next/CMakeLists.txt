if(NOT UNIX)
  return()  # it times programs with wait4
endif()
find_package(fmt REQUIRED)

runlet_sources(sources)
runlet_program(next_bench SOURCES ${sources} LIBRARIES runlet::next fmt::fmt)
add_dependencies(next_bench runlet_cli)
target_compile_definitions(next_bench PRIVATE RUNLET_PROGRAM="$<TARGET_FILE:runlet_cli>")
