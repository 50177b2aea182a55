find_package(fmt CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

runlet_test(pack LIBRARIES runlet::io fmt::fmt PkgConfig::xxhash)
target_compile_definitions(pack_test PRIVATE STORED_PACKS="${CMAKE_CURRENT_SOURCE_DIR}/version-1")
