if(TARGET cuelock_client)
  find_package(Qt6 REQUIRED COMPONENTS Test)
  # D-Bus and Mesa leak.
  set(CMAKE_CROSSCOMPILING_EMULATOR env ASAN_OPTIONS=detect_leaks=0)
  cuelock_tests(people_window_tests window_test_support cuelock_client cuelock_clientplugin cuelock_sceneplugin Qt6::Test)
  add_dependencies(people_window_tests cuelock-server)
endif()
