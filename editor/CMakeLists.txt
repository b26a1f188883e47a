find_package(fmt REQUIRED)

add_subdirectory(review/records)

set_source_files_properties(qml/shell/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
cuelock_qml_module(cuelock_editor Cuelock.Editor DEPENDENCIES QtQuick Cuelock.Scene FOLDERS shell review design organise fairplay)
target_link_libraries(cuelock_editor PUBLIC cuelock_editor_records cuelock_scene Qt6::Widgets Qt6::Quick)
target_compile_definitions(cuelock_editor PUBLIC CUELOCK_VERSION="${PROJECT_VERSION}")

add_executable(cuelock-editor main.cpp)
target_link_libraries(cuelock-editor PRIVATE cuelock_editor cuelock_editorplugin cuelock_sceneplugin)
