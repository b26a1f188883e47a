if(TARGET cuelock_client)
  find_package(Qt6 REQUIRED COMPONENTS Test)
  # As for the other tests of the window.
  set(CMAKE_CROSSCOMPILING_EMULATOR env ASAN_OPTIONS=detect_leaks=0)
  cuelock_tests(training_window_tests window_test_support cuelock_client cuelock_clientplugin cuelock_sceneplugin
                cuelock_analysis Qt6::Test)
endif()
