if(TARGET cuelock_play)
  cuelock_tests(puzzle_client_tests cuelock_play cuelock_analysis cuelock_database)
  add_dependencies(puzzle_client_tests cuelock cuelock-server)
endif()
