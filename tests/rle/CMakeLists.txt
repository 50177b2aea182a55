runlet_test(rle LIBRARIES runlet::core)
