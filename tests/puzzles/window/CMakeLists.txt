if(TARGET cuelock_client)
  find_package(Qt6 REQUIRED COMPONENTS Test)
  # D-Bus and Mesa leak, the latter from libraries that are unloaded before a suppression could name them.
  set(CMAKE_CROSSCOMPILING_EMULATOR env ASAN_OPTIONS=detect_leaks=0)
  cuelock_tests(puzzle_window_tests window_test_support cuelock_client cuelock_clientplugin cuelock_sceneplugin
                cuelock_analysis cuelock_database Qt6::Test)
  add_dependencies(puzzle_window_tests cuelock-server)
endif()
