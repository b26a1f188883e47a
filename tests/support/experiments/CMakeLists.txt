find_package(fmt REQUIRED)

cuelock_library(experiment_support)
target_link_libraries(experiment_support PUBLIC cuelock_analysis PRIVATE fmt::fmt)
