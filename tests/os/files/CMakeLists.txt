cuelock_tests(files_tests cuelock_database)
# A power cut cannot be staged, so the tests watch what is synced.
target_link_options(files_tests PRIVATE -Wl,--wrap=fsync)
