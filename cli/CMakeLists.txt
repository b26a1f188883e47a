find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

cuelock_library(cuelock_cli)
target_link_libraries(cuelock_cli PUBLIC cuelock_analysis cuelock_database cuelock_loadtest cuelock_netcode
                      PRIVATE cuelock_footage fmt::fmt)

add_executable(cuelock main.cpp)
target_link_libraries(cuelock PRIVATE cuelock_cli CLI11::CLI11)
target_compile_definitions(cuelock PRIVATE CUELOCK_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to optimise fully. It cannot be left at -O0: the linker gives the whole program this file's copies of
# std::string's functions, which would halve the speed of reading JSON.
target_compile_options(cuelock PRIVATE -O1)
