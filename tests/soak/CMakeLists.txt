# A library, because the physics tests put saved and generated shots through the same audit.
add_library(shot_audit STATIC audit.cpp fixture_audit.cpp trials.cpp)
target_link_libraries(shot_audit PUBLIC cuelock_formats)

add_executable(soak main.cpp)
target_link_libraries(soak PRIVATE shot_audit cuelock_analysis)
add_test(NAME Soak.QuickSlice COMMAND soak 15000)
add_test(NAME Soak.BarBilliards COMMAND soak 1500 1 bar-billiards)

add_executable(soak_pots pots_main.cpp ball_return_audit.cpp)
target_link_libraries(soak_pots PRIVATE cuelock_formats)
add_test(NAME Soak.HardPots COMMAND soak_pots 300)
