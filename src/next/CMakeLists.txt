find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

runlet_library(next)
target_link_libraries(runlet_next
  PUBLIC runlet::io
  PRIVATE fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
include(${CMAKE_CURRENT_LIST_DIR}/runtime/Embed.cmake)
