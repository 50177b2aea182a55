add_subdirectory(model)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
runlet_program(z80_test SOURCES ${sources} ../next/art.cpp ../next/renderer.cpp
  LIBRARIES next_model test_support GTest::gmock GTest::gtest_main)
gtest_discover_tests(z80_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

add_test(NAME Z80Binaries.EqualTheirSource COMMAND ${PROJECT_SOURCE_DIR}/scripts/z80-binaries)
