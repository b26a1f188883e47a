# Always compiled, so that every check covers it.
add_library(fuzz_inputs OBJECT fuzz_inputs.cpp fuzz_service.cpp)
target_link_libraries(fuzz_inputs PUBLIC cuelock_matchserver cuelock_viewer)

if(CUELOCK_BUILD_FUZZERS)
  add_executable(fuzz)
  target_link_libraries(fuzz PRIVATE fuzz_inputs)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
