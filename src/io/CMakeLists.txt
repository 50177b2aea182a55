find_package(PkgConfig REQUIRED)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET GLOBAL spng)
find_package(ZLIB REQUIRED)
find_package(GIF 5 REQUIRED)
find_package(nlohmann_json 3.11 CONFIG REQUIRED)
find_package(fmt 9 CONFIG REQUIRED)

runlet_library(io)
target_link_libraries(runlet_io
  PUBLIC runlet::core
  PRIVATE PkgConfig::spng ZLIB::ZLIB GIF::GIF fmt::fmt
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
if(NOT MSVC)
  # Aseprite's colour blends truncate doubles, so a fused multiply-add would change pixels.
  target_compile_options(runlet_io PRIVATE -ffp-contract=off)
endif()
