find_package(ZLIB REQUIRED)
find_package(fmt CONFIG REQUIRED)

# The targets are compiled with the tests too, so that they keep up with the readers.
add_library(fuzz_support STATIC harness.cpp)
target_link_libraries(fuzz_support PUBLIC runlet::io fmt::fmt)
target_include_directories(fuzz_support PUBLIC ${PROJECT_SOURCE_DIR}/src)
runlet_warnings(fuzz_support)

foreach(name aseprite c64 json pack png text)
  if(RUNLET_FUZZ)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${name}.cpp)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support ZLIB::ZLIB)
  runlet_warnings(fuzz_${name})
endforeach()

if(RUNLET_FUZZ)
  # Instrumented kernels take minutes to compile for each instruction set, and parse nothing.
  target_compile_definitions(runlet_core PRIVATE HWY_COMPILE_ONLY_STATIC)
endif()
