find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

cuelock_library(cuelock_record)
target_link_libraries(cuelock_record PUBLIC cuelock_formats cuelock_os PRIVATE PkgConfig::sodium)
