if(CUELOCK_BUILD_GUI)
  # Mesa leaks, from libraries that are unloaded before a suppression could name them.
  set(CMAKE_CROSSCOMPILING_EMULATOR env ASAN_OPTIONS=detect_leaks=0)
  cuelock_tests(editor_tests window_test_support record_test_support cuelock_editor cuelock_editorplugin cuelock_sceneplugin)
  file(GLOB by_folder CONFIGURE_DEPENDS */*.cpp)
  target_sources(editor_tests PRIVATE ${by_folder})
  add_dependencies(editor_tests cuelock cuelock-server cuelock-editor)
endif()
