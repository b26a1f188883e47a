if(TARGET cuelock_play)
  cuelock_tests(people_pages_tests cuelock_browser)
  add_dependencies(people_pages_tests cuelock-server)
endif()
