find_package(CLI11 2.1 CONFIG REQUIRED)
find_package(fmt 9 CONFIG REQUIRED)

runlet_sources(sources)
runlet_program(runlet_cli SOURCES ${sources} LIBRARIES runlet::io runlet::next CLI11::CLI11 fmt::fmt)
add_executable(runlet::cli ALIAS runlet_cli)
target_include_directories(runlet_cli PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(runlet_cli PRIVATE RUNLET_VERSION="${PROJECT_VERSION}")
set_target_properties(runlet_cli PROPERTIES
  OUTPUT_NAME runlet
  EXPORT_NAME cli
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
