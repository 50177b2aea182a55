# What `cmake --install` and CPack deliver. docs/install.md lists it.

set(libraries rle)
set(core_links "")
if(RUNLET_CORE)
  list(APPEND libraries core)
  get_target_property(core_links runlet_core LINK_LIBRARIES)
endif()
if(RUNLET_TOOLS)
  list(APPEND libraries io next)
endif()
list(TRANSFORM libraries PREPEND runlet_ OUTPUT_VARIABLE targets)
set(openmp OFF)
if(OpenMP::OpenMP_CXX IN_LIST core_links)
  set(openmp ON)
endif()

if(RUNLET_TOOLS)
  list(APPEND targets runlet_cli)
endif()
if(BUILD_SHARED_LIBS AND NOT CMAKE_INSTALL_RPATH)
  # So that the installed tree runs wherever it is put.
  set(origin $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
  file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
  set_target_properties(${targets} PROPERTIES INSTALL_RPATH "${origin};${origin}/${bin_to_lib}")
endif()
install(TARGETS ${targets} EXPORT runlet)
install(DIRECTORY ../include/runlet TYPE INCLUDE)
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/runlet)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/runlet)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/runlet)
configure_file(runlet-config.cmake.in runlet-config.cmake @ONLY)
write_basic_package_version_file(runlet-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT runlet NAMESPACE runlet:: FILE runlet-targets.cmake DESTINATION ${package_folder})
install(FILES ../cmake/AddSprites.cmake ${CMAKE_CURRENT_BINARY_DIR}/runlet-config.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/runlet-config-version.cmake DESTINATION ${package_folder})

include(PkgConfigFiles.cmake)

# The page is made from the program's own help, so the program has to run here.
if(RUNLET_TOOLS AND NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT runlet.1
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:runlet_cli> -DVERSION=${PROJECT_VERSION}
      -P ${CMAKE_CURRENT_SOURCE_DIR}/ManPage.cmake
    DEPENDS runlet_cli ManPage.cmake runlet.1.in
    VERBATIM)
  add_custom_target(runlet_man_page ALL DEPENDS runlet.1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/runlet.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(Packages.cmake)
endif()
