cuelock_library(cuelock_editor_records)
target_link_libraries(cuelock_editor_records PUBLIC cuelock_analysis cuelock_database cuelock_netcode cuelock_footage
                      PRIVATE fmt::fmt)
# The heavy work is in the libraries that it calls.
target_compile_options(cuelock_editor_records PRIVATE -O1)
