# Makes runlet's libraries for WebAssembly, and points its find_package calls at them.

set(RUNLET_WEB_SOURCES "" CACHE PATH "Holds the unpacked sources of zlib, libspng, giflib and fmt")

# library(<name> <imported name> <source package> <header folder> <source files>...)
function(library name imported package headers)
  set(folder ${RUNLET_WEB_SOURCES}/${package})
  list(TRANSFORM ARGN PREPEND ${folder}/)
  add_library(${name} STATIC ${ARGN})
  add_library(${imported} ALIAS ${name})
  target_include_directories(${name} SYSTEM PUBLIC ${folder}/${headers})
  target_compile_options(${name} PRIVATE -w)
endfunction()

# The host's headers, through a link, so that its C library's stay out of sight.
function(header_library imported folder)
  find_path(${folder}_parent ${folder} NO_CMAKE_FIND_ROOT_PATH REQUIRED
    PATHS /usr/local/include /usr/include)
  set(include ${PROJECT_BINARY_DIR}/include)
  file(MAKE_DIRECTORY ${include})
  file(CREATE_LINK ${${folder}_parent}/${folder} ${include}/${folder} SYMBOLIC)
  add_library(${imported} INTERFACE IMPORTED)
  target_include_directories(${imported} INTERFACE ${include})
endfunction()

library(zlib ZLIB::ZLIB zlib .
  adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c)
library(spng spng::spng libspng spng spng/spng.c)
target_link_libraries(spng PRIVATE zlib)
library(gif GIF::GIF giflib .
  dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c quantize.c)
library(fmt fmt::fmt fmtlib include src/format.cc)
# Clang 20 and later refuse fmt 9's compile-time checks. The native build makes them.
target_compile_definitions(fmt PUBLIC FMT_CONSTEVAL=)

header_library(CLI11::CLI11 CLI)
header_library(nlohmann_json::nlohmann_json nlohmann)
header_library(hwy::hwy hwy)
# With one target there is nothing to choose at run time, which is all that libhwy is for.
target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)

foreach(package cli11 fmt gif hwy nlohmann_json zlib)
  set(config ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config)
  file(TOUCH ${config}.cmake)
  file(WRITE ${config}-version.cmake "set(PACKAGE_VERSION_COMPATIBLE TRUE)\n")
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/pkgconfig/spng.pc "Name: spng\nDescription: PNG\nVersion: 0.7\n")
set(ENV{PKG_CONFIG_PATH} ${PROJECT_BINARY_DIR}/pkgconfig)
