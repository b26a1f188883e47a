find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(Iconv REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

cuelock_library(cuelock_analysis)
target_link_libraries(cuelock_analysis PUBLIC cuelock_formats cuelock_os cuelock_wording
                      PRIVATE cuelock_database Eigen3::Eigen fmt::fmt Iconv::Iconv ${CSV_LIBRARY})
