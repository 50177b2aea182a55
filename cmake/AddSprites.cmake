# runlet_add_sprites(<target> <art>... [FORMAT <format>] [NAME <name>] [OPTIONS <option>...])
#
# Packs the art at build time into <name>.h, by default sprites.h, which <target> can include.
# docs/install.md has the details.

set(RUNLET_PROGRAM "" CACHE FILEPATH "A runlet program for this machine, to pack art with")

function(_runlet_find_program out)
  if(RUNLET_PROGRAM)
    set(${out} ${RUNLET_PROGRAM} PARENT_SCOPE)
    return()
  endif()
  # Only runlet's source tree has this command, and an installed package does not.
  if(NOT CMAKE_CROSSCOMPILING AND COMMAND runlet_add_tools AND TARGET runlet::core
     AND NOT TARGET runlet::cli)
    runlet_add_tools(EXCLUDE_FROM_ALL)
  endif()
  if(NOT CMAKE_CROSSCOMPILING AND TARGET runlet::cli)
    set(${out} $<TARGET_FILE:runlet::cli> PARENT_SCOPE)
    return()
  endif()
  find_program(runlet_on_path runlet NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
  if(NOT runlet_on_path)
    message(FATAL_ERROR "runlet_add_sprites needs a runlet program that runs on this machine: "
      "put one on the PATH, or set RUNLET_PROGRAM")
  endif()
  set(${out} ${runlet_on_path} PARENT_SCOPE)
endfunction()

function(runlet_add_sprites target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FORMAT;NAME" "OPTIONS")
  if(NOT TARGET ${target})
    message(FATAL_ERROR "runlet_add_sprites: '${target}' is not a target: add it first")
  elseif(NOT arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "runlet_add_sprites: name some art for '${target}', before any keyword")
  elseif(arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "runlet_add_sprites: ${arg_KEYWORDS_MISSING_VALUES} needs a value")
  endif()
  if(NOT DEFINED arg_NAME)
    set(arg_NAME sprites)
  endif()
  set(step ${target}_${arg_NAME}_h)
  if(TARGET ${step})
    message(FATAL_ERROR "runlet_add_sprites: '${target}' has ${arg_NAME}.h: give this another NAME")
  endif()

  set(art)
  foreach(input IN LISTS arg_UNPARSED_ARGUMENTS)
    get_filename_component(input "${input}" ABSOLUTE)
    list(APPEND art "${input}")
  endforeach()
  if(DEFINED arg_FORMAT)
    list(APPEND arg_OPTIONS --format ${arg_FORMAT})
  endif()
  _runlet_find_program(program)

  # The depfile adds what the art leads to: a folder's files, a JSON sheet's picture, a palette.
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}_sprites)
  set(header ${folder}/${arg_NAME}.h)
  add_custom_command(OUTPUT ${header}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ${program} pack ${art} ${arg_OPTIONS} -o ${header} --depfile ${header}.d
    DEPENDS ${program} ${art}
    DEPFILE ${header}.d
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMENT "Packing ${arg_NAME}.h for ${target}"
    VERBATIM)
  # A step of its own, since the target may belong to another folder.
  add_custom_target(${step} DEPENDS ${header})
  add_dependencies(${target} ${step})
  target_include_directories(${target} SYSTEM PRIVATE ${folder})
endfunction()
