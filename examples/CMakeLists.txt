if(RUNLET_TOOLS)
  foreach(example classic demo hello)
    runlet_program(${example} SOURCES ${example}.cpp LIBRARIES runlet::io)
  endforeach()
endif()

runlet_add_folders()
