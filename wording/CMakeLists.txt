find_package(fmt REQUIRED)

cuelock_library(cuelock_wording)
target_link_libraries(cuelock_wording PUBLIC cuelock_sim PRIVATE fmt::fmt)
