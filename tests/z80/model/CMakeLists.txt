# For the tests and bench/z80 only: libz80ex is under the GPL.
find_library(Z80EX_LIBRARY z80ex REQUIRED)

runlet_sources(sources)
add_library(next_model STATIC ${sources})
target_include_directories(next_model PUBLIC .. ${PROJECT_SOURCE_DIR}/z80)
target_link_libraries(next_model PUBLIC runlet::next ${Z80EX_LIBRARY})
runlet_warnings(next_model)
