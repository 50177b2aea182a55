# Each folder here is a project of its own, which scripts/test-install builds outside the checkout.
runlet_program(every_library SOURCES every_library.cpp LIBRARIES runlet::next)
