find_package(fmt REQUIRED)

# The whole game without a window. It must not use Qt.
file(GLOB play_sources CONFIGURE_DEPENDS matches/*.cpp session/*.cpp controls/*.cpp menu/*.cpp presentation/*.cpp
     vr_play/*.cpp coach/*.cpp training/*.cpp puzzles/*.cpp statistics/*.cpp people/*.cpp)
if(EMSCRIPTEN)
  add_subdirectory(browser)
  return()
endif()

find_package(SDL2 REQUIRED)
find_package(Threads REQUIRED)
find_package(X11 REQUIRED)

file(GLOB native_sources CONFIGURE_DEPENDS native/*.cpp)
add_library(cuelock_play STATIC ${play_sources} ${native_sources})
target_include_directories(cuelock_play PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(cuelock_play PUBLIC cuelock_wording cuelock_netcode cuelock_os cuelock_scene_model
                                          Threads::Threads PRIVATE cuelock_analysis fmt::fmt)
# The heavy work is in sim/, so this is not worth the time that optimising it fully takes.
target_compile_options(cuelock_play PRIVATE -O1)

add_subdirectory(xr)
if(CUELOCK_BUILD_TESTS)
  add_subdirectory(browser)
endif()

set_source_files_properties(qml/Theme.qml qml/Glyphs.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
# Xlib's macros have the names of Qt's events.
set_source_files_properties(desktop/unshifted_key.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
cuelock_qml_module(cuelock_client Cuelock.Client DEPENDENCIES QtQuick Cuelock.Scene
                   RESOURCES shaders/panel.frag shaders/panel.vert FOLDERS view desktop vr)
target_link_libraries(cuelock_client PUBLIC cuelock_play cuelock_scene cuelock_xr Qt6::Quick
                                            PRIVATE SDL2::SDL2 X11::X11)
target_link_libraries(cuelock_client PRIVATE speechd opus)

add_executable(cuelock-client main.cpp)
target_link_libraries(cuelock-client PRIVATE cuelock_client cuelock_clientplugin cuelock_sceneplugin)
target_compile_definitions(cuelock-client PRIVATE CUELOCK_VERSION="${PROJECT_VERSION}")
