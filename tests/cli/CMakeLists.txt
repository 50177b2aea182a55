find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

runlet_test(cli LIBRARIES runlet::io fmt::fmt nlohmann_json::nlohmann_json)
add_dependencies(cli_test runlet_cli)
target_compile_definitions(cli_test PRIVATE
  RUNLET_PROGRAM="$<TARGET_FILE:runlet_cli>" COMPILER="${CMAKE_CXX_COMPILER}")
