find_package(benchmark REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(peers REQUIRED IMPORTED_TARGET sdl2 allegro pixman-1)
find_package(SDL3 CONFIG QUIET)

runlet_sources(sources)
if(NOT SDL3_FOUND)
  message(STATUS "draw_bench goes without SDL 3; set SDL3_ROOT to have it")
  list(FILTER sources EXCLUDE REGEX "/sdl3\\.cpp$")
endif()

runlet_program(draw_bench SOURCES ${sources}
  LIBRARIES runlet::io benchmark::benchmark CLI11::CLI11 fmt::fmt hwy::hwy PNG::PNG
            ZLIB::ZLIB PkgConfig::peers ${CMAKE_DL_LIBS})
target_include_directories(draw_bench PRIVATE . ${PROJECT_SOURCE_DIR}/src)
cmake_path(SET default_art NORMALIZE ${PROJECT_SOURCE_DIR}/../shared/sprites)
set_property(SOURCE main.cpp PROPERTY COMPILE_DEFINITIONS RUNLET_DEFAULT_ART="${default_art}")

if(SDL3_FOUND)
  # SDL 3 has SDL 2's symbols, so it is opened at run time, and one file alone sees its headers.
  get_target_property(sdl3_headers SDL3::Headers INTERFACE_INCLUDE_DIRECTORIES)
  set_source_files_properties(contenders/sdl3.cpp PROPERTIES INCLUDE_DIRECTORIES "${sdl3_headers}")
  set_property(SOURCE contenders/sdl3.cpp contenders/contender.cpp
    PROPERTY COMPILE_DEFINITIONS RUNLET_SDL3_LIBRARY="$<TARGET_FILE:SDL3::SDL3-shared>")
endif()
