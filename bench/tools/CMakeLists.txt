find_package(fmt REQUIRED)
find_package(ZLIB REQUIRED)

runlet_sources(sources)
runlet_program(tools_bench SOURCES ${sources}
  LIBRARIES runlet::io PkgConfig::spng ZLIB::ZLIB fmt::fmt)
add_dependencies(tools_bench runlet_cli)
target_include_directories(tools_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(tools_bench PRIVATE RUNLET_PROGRAM="$<TARGET_FILE:runlet_cli>")
