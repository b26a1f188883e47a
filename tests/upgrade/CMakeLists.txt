cuelock_tests(upgrade_tests cuelock_database)
add_dependencies(upgrade_tests cuelock cuelock-server next-cuelock next-cuelock-server kill_switch)
target_compile_definitions(upgrade_tests PRIVATE CUELOCK_NEXT_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
                                                 CUELOCK_KILL_SWITCH="$<TARGET_FILE:kill_switch>")
