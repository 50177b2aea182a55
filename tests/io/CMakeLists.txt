find_package(ZLIB REQUIRED)
find_package(GIF 5 REQUIRED)
find_package(PNG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)

runlet_test(io LIBRARIES
  runlet::io PkgConfig::spng ZLIB::ZLIB GIF::GIF PNG::PNG
  nlohmann_json::nlohmann_json fmt::fmt)
