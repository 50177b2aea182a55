# The same tests against each SDL that is found.
foreach(version 2 3)
  find_package(SDL${version} CONFIG QUIET)
  if(SDL${version}_FOUND)
    runlet_test(sdl${version} LIBRARIES runlet::core SDL${version}::SDL${version})
    target_compile_definitions(sdl${version}_test PRIVATE SUITE=Sdl${version}
      "SDL_HEADER=<SDL${version}/SDL.h>")
  else()
    message(STATUS "SDL ${version} was not found, so <runlet/sdl.hpp> is not tested with it")
  endif()
endforeach()
