runlet_test(core LIBRARIES runlet::core)
