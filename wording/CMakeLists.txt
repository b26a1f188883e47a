find_package(fmt REQUIRED)

cuelock_library(cuelock_wording)
target_link_libraries(cuelock_wording PUBLIC cuelock_sim PRIVATE fmt::fmt)
# Sentences are made only as fast as people read them.
target_compile_options(cuelock_wording PRIVATE -O1)
