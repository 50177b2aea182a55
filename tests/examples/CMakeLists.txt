if(NOT RUNLET_EXAMPLES OR NOT RUNLET_TOOLS)
  return()
endif()

runlet_test(examples LIBRARIES runlet::io)
add_dependencies(examples_test classic demo hello)
target_compile_definitions(examples_test PRIVATE
  EXAMPLES="$<TARGET_FILE_DIR:classic>" ART="${PROJECT_SOURCE_DIR}/art")

find_package(SDL2 CONFIG QUIET)
if(SDL2_FOUND)
  add_dependencies(examples_test shooter)
  target_compile_definitions(examples_test PRIVATE SHOOTER="$<TARGET_FILE:shooter>")
endif()
