cuelock_tests(people_tests cuelock_matchserver)
target_sources(people_tests PRIVATE ../matchserver/server_simulation.cpp)
