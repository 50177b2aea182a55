runlet_test(next LIBRARIES runlet::next)
