runlet_library(rle)
target_compile_features(runlet_rle PUBLIC cxx_std_17)
# Named even where it is the compiler's default, since it is not clang-tidy's.
set_target_properties(runlet_rle PROPERTIES CXX_STANDARD 17)
if(NOT MSVC)
  target_compile_options(runlet_rle PRIVATE -fno-exceptions -fno-rtti)
endif()
