# runlet-<name>.pc for each library, and runlet.pc for all of them.

set(rle_about "Draws sprites from their runs, with no heap (C++17)")
set(core_about "Encodes sprites and draws them with vector instructions (C++20)")
set(io_about "Reads art, and writes packs and pictures (C++20)")
set(next_about "Converts sprites for the ZX Spectrum Next (C++20)")

# A static library leaves its own dependencies to the program that links it.
if(NOT BUILD_SHARED_LIBS)
  set(core_requires libhwy)
  if(openmp)
    set(core_flags ${OpenMP_CXX_FLAGS})
  endif()
  set(io_requires "spng zlib fmt")
  set(io_flags -lgif)  # giflib ships no .pc file of its own
endif()

set(folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
file(RELATIVE_PATH to_include ${folder} ${CMAKE_INSTALL_FULL_INCLUDEDIR})

function(add_pc_file name about requires flags)
  configure_file(runlet.pc.in ${name}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

set(below "")
foreach(library IN LISTS libraries)
  add_pc_file(runlet-${library} "${${library}_about}" "${below} ${${library}_requires}"
    "-lrunlet_${library} ${${library}_flags}")
  set(below "runlet-${library} = ${PROJECT_VERSION}")
endforeach()
add_pc_file(runlet "${PROJECT_DESCRIPTION}" "${below}" "")
