find_package(GTest REQUIRED)
include(GoogleTest)

set(RUNLET_SHARED_DIR ${PROJECT_SOURCE_DIR}/../shared CACHE PATH
  "Sample files from outside the project; the tests that need them are skipped without it")

add_subdirectory(support)

# runlet_test(<name> LIBRARIES ...): one test program from the calling folder.
function(runlet_test name)
  runlet_sources(sources)
  runlet_program(${name}_test SOURCES ${sources} ${ARGN})
  target_link_libraries(${name}_test PRIVATE test_support GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

if(RUNLET_TOOLS)
  runlet_add_folders(EXCEPT support fuzz)
else()
  add_subdirectory(rle)
  add_subdirectory(core)
endif()
