find_package(Boost 1.81 CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

cuelock_library(cuelock_os)
target_link_libraries(cuelock_os PUBLIC cuelock_sim Threads::Threads PRIVATE Boost::headers ${UTF8PROC_LIBRARY})
