# A library, because the tests of the analysis play careers in the same way.
add_library(simulated_careers STATIC players.cpp career.cpp)
target_link_libraries(simulated_careers PUBLIC cuelock_analysis)

add_executable(careers main.cpp)
target_link_libraries(careers PRIVATE simulated_careers)
