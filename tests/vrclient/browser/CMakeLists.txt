if(TARGET cuelock_browser)
  cuelock_tests(browser_tests cuelock_browser cuelock_analysis)
endif()
