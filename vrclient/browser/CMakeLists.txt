# The client in a page, but for its calls to the page. Those are in wasm/, which only Emscripten can compile.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(cuelock_browser STATIC ${sources})
target_include_directories(cuelock_browser PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(cuelock_browser PUBLIC cuelock_play PRIVATE fmt::fmt)
cuelock_embed_templates(templates hud_templates.inc)
if(NOT EMSCRIPTEN)
  target_link_libraries(cuelock_browser PRIVATE cuelock_analysis)
  target_compile_options(cuelock_browser PRIVATE -O1)
  return()
endif()

# Of netcode/ and os/, what has no socket, thread or ICU. wasm/ has the rest.
file(GLOB netcode CONFIGURE_DEPENDS ../../netcode/client/*.cpp ../../netcode/protocol/*.cpp)
list(FILTER netcode EXCLUDE REGEX "/(bot_entry|entry_import|online_bot|visit)\\.cpp$")
add_library(cuelock_netcode STATIC ${netcode} ../../netcode/transport/address_text.cpp ../../os/durable_file.cpp
                                   ../../os/failure.cpp)
target_link_libraries(cuelock_netcode PUBLIC cuelock_viewer)
add_library(cuelock_play STATIC ${play_sources} ../view/game_sounds.cpp)
target_link_libraries(cuelock_play PUBLIC cuelock_netcode PRIVATE fmt::fmt)

file(GLOB wasm CONFIGURE_DEPENDS wasm/*.cpp)
list(FILTER wasm EXCLUDE REGEX "/sound_main\\.cpp$")
add_executable(play ${wasm})
set_target_properties(play PROPERTIES UNITY_BUILD ${CUELOCK_UNITY} UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(play PRIVATE CUELOCK_VERSION="${PROJECT_VERSION}")
target_link_libraries(play PRIVATE cuelock_browser)
cuelock_page_module(play)

# The mixer alone, for the browser's audio thread, where Emscripten's own script cannot run.
add_executable(sound wasm/sound_main.cpp)
target_link_libraries(sound PRIVATE cuelock_scene_model)
set_target_properties(sound PROPERTIES SUFFIX .wasm)
target_link_options(sound PRIVATE --no-entry -sMALLOC=emmalloc -Wno-version-check)
