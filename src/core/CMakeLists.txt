find_package(hwy 1.0.3 CONFIG REQUIRED)

runlet_library(core)
target_compile_features(runlet_core PUBLIC cxx_std_20)
target_link_libraries(runlet_core PUBLIC runlet::rle PRIVATE hwy::hwy)

if(RUNLET_OPENMP)
  find_package(OpenMP COMPONENTS CXX QUIET)
  if(OpenMP_CXX_FOUND)
    target_link_libraries(runlet_core PRIVATE OpenMP::OpenMP_CXX)
  endif()
endif()

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC spills AVX registers with aligned moves, but cannot align the stack for them on Windows.
  target_compile_options(runlet_core PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
