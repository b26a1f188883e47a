if(TARGET cuelock_play)
  cuelock_tests(training_tests cuelock_play cuelock_analysis)
endif()
