# What all of runlet's targets have in common.

function(runlet_warnings target)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  if(NOT MSVC)
    # Option structs are made to be filled in part, by name.
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  endif()
endfunction()

# Every .cpp file in the calling folder and below it.
function(runlet_sources out)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*.cpp)
  set(${out} ${sources} PARENT_SCOPE)
endfunction()

# runlet::<name>, from the calling folder. Private headers are included as "<folder>/<file>".
function(runlet_library name)
  runlet_sources(sources)
  add_library(runlet_${name} ${sources})
  add_library(runlet::${name} ALIAS runlet_${name})
  target_include_directories(runlet_${name}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)
  set_target_properties(runlet_${name} PROPERTIES
    EXPORT_NAME ${name}
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  runlet_warnings(runlet_${name})
endfunction()

# A program that is not installed: an example, a test or a benchmark.
function(runlet_program target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${target} ${arg_SOURCES})
  target_link_libraries(${target} PRIVATE ${arg_LIBRARIES})
  runlet_warnings(${target})
endfunction()

# add_subdirectory for each folder below the calling one that has a CMakeLists.txt, but those named.
function(runlet_add_folders)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "EXCEPT")
  file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
  list(TRANSFORM folders REPLACE "/CMakeLists.txt" "")
  foreach(folder IN LISTS folders)
    if(NOT folder IN_LIST arg_EXCEPT)
      add_subdirectory(${folder})
    endif()
  endforeach()
endfunction()

# runlet::io, runlet::next and the program. runlet_add_sprites calls this from another project, so
# it first takes back the variables that describe this one.
function(runlet_add_tools)
  foreach(name SOURCE_DIR BINARY_DIR VERSION VERSION_MAJOR VERSION_MINOR)
    get_directory_property(PROJECT_${name} DIRECTORY ${runlet_SOURCE_DIR} DEFINITION runlet_${name})
  endforeach()
  foreach(tool io next cli)
    add_subdirectory(${PROJECT_SOURCE_DIR}/src/${tool} ${PROJECT_BINARY_DIR}/src/${tool} ${ARGN})
  endforeach()
endfunction()
