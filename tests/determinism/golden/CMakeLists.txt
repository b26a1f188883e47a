# This folder needs only sim and formats, so that it can be cross-compiled.
cuelock_library(golden_files)
target_link_libraries(golden_files PUBLIC cuelock_formats)

add_executable(golden main.cpp)
target_link_libraries(golden PRIVATE golden_files)
set_target_properties(golden PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

if(EMSCRIPTEN)
  # It is linked to the very libraries that the viewer is.
  target_link_options(golden PRIVATE -sNODERAWFS -O1)
  # The same for a browser, with the golden files inside it.
  add_executable(golden_page EXCLUDE_FROM_ALL main.cpp)
  target_link_libraries(golden_page PRIVATE golden_files)
  set_target_properties(golden_page PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  target_link_options(golden_page PRIVATE -O1 -sEXIT_RUNTIME -sENVIRONMENT=web "SHELL:--embed-file ${PROJECT_SOURCE_DIR}/tests/data@data")
elseif(NOT CUELOCK_BUILD_TESTS)
  # The checker spends no time in the readers of text, and optimising them would take most of its build.
  target_compile_options(cuelock_formats PRIVATE -O0)
  # These come after sim's own options, and so can spoil them on purpose.
  set(CUELOCK_SPOIL_SIM "" CACHE STRING "Compiler options with which the golden hashes must not come out")
  target_compile_options(cuelock_sim PRIVATE ${CUELOCK_SPOIL_SIM})
endif()
