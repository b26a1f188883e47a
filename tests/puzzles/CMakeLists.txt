cuelock_tests(puzzle_tests cuelock_matchserver cuelock_analysis)
target_sources(puzzle_tests PRIVATE ../matchserver/server_simulation.cpp)
add_dependencies(puzzle_tests cuelock)
