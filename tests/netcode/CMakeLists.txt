find_package(Boost 1.81 CONFIG REQUIRED)
find_package(OpenSSL 3 REQUIRED)

cuelock_tests(netcode_tests cuelock_netcode Boost::headers OpenSSL::SSL)
