find_package(Boost 1.81 CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(OpenSSL 3 REQUIRED)

cuelock_library(cuelock_loadtest)
target_link_libraries(cuelock_loadtest PUBLIC cuelock_netcode PRIVATE fmt::fmt Boost::headers OpenSSL::SSL)
