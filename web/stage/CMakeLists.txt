# Plain C++, so that the native build tests and lints it too.
add_library(runlet_stage OBJECT exports.cpp stage.cpp)
target_include_directories(runlet_stage PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(runlet_stage PUBLIC runlet::core)
runlet_warnings(runlet_stage)
