if(TARGET cuelock_play)
  # One program for all the folders that need no window.
  cuelock_tests(play_tests cuelock_play)
  file(GLOB sources CONFIGURE_DEPENDS matches/*.cpp session/*.cpp controls/*.cpp menu/*.cpp)
  target_sources(play_tests PRIVATE ${sources})
  add_dependencies(play_tests cuelock cuelock-server cuelock-client)
endif()
