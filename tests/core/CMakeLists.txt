find_package(hwy CONFIG REQUIRED)
find_package(Threads REQUIRED)

runlet_test(core LIBRARIES runlet::core hwy::hwy Threads::Threads)

if(CMAKE_CROSSCOMPILING)
  set_source_files_properties(pixman_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)
  target_link_libraries(core_test PRIVATE PkgConfig::pixman)
endif()
