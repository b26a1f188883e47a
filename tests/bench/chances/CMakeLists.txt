find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)

# A library, because the coach's tests check a few matches in the same way.
add_library(chance_checks STATIC bot_matches.cpp calibration.cpp)
target_link_libraries(chance_checks PUBLIC cuelock_analysis cuelock_record)

add_executable(chances main.cpp fit.cpp)
target_link_libraries(chances PRIVATE chance_checks Eigen3::Eigen fmt::fmt)
