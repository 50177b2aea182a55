# CPack's settings: a tarball everywhere, and a .deb where Debian's tools are.

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
mark_as_advanced(DPKG_SHLIBDEPS)
if(DPKG_SHLIBDEPS AND NOT CMAKE_CROSSCOMPILING)
  list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The runlet authors")
set(CPACK_PACKAGE_DESCRIPTION "A C++ library that draws sprites on a framebuffer, and a program that
packs art for it and for the ZX Spectrum Next.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_IGNORE_FILES /\\.git ${PROJECT_SOURCE_DIR}/build/ /node_modules/)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(BUILD_SHARED_LIBS)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
else()
  # The program runs without these, and linking with the libraries needs them.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "libfmt-dev, libgif-dev, libhwy-dev, libspng-dev, pkgconf, zlib1g-dev")
endif()

include(CPack)
