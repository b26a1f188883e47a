cuelock_tests(matchserver_tests cuelock_matchserver)
file(GLOB_RECURSE component_tests CONFIGURE_DEPENDS */*_test.cpp)
target_sources(matchserver_tests PRIVATE ${component_tests})
