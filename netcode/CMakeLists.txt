find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(OpenSSL 3 REQUIRED)

cuelock_library(cuelock_netcode)
target_link_libraries(cuelock_netcode PUBLIC cuelock_record PRIVATE Boost::headers Boost::url OpenSSL::SSL)

# Beast makes this the slowest unity file, so nothing is added to it.
file(GLOB transport_sources CONFIGURE_DEPENDS transport/*.cpp)
set_source_files_properties(${transport_sources} PROPERTIES UNITY_GROUP transport)
