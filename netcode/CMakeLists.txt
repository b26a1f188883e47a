find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(OpenSSL 3 REQUIRED)

cuelock_library(cuelock_netcode)
target_link_libraries(cuelock_netcode PUBLIC cuelock_record PRIVATE Boost::headers Boost::url OpenSSL::SSL)
