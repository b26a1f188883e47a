include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Cuelock)
install(TARGETS cuelock_sim cuelock_formats EXPORT Cuelock)
install(DIRECTORY sim DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/cuelock FILES_MATCHING PATTERN "*.hpp"
        PATTERN presets EXCLUDE)
install(EXPORT Cuelock NAMESPACE Cuelock:: FILE CuelockConfig.cmake DESTINATION ${config_folder})
write_basic_package_version_file(CuelockConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/CuelockConfigVersion.cmake DESTINATION ${config_folder})

set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/cuelock)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md DESTINATION ${doc_folder})
install(DIRECTORY docs DESTINATION ${doc_folder})

if(CUELOCK_BUILD_PROGRAMS)
  set(programs cuelock cuelock-server)
  if(CUELOCK_BUILD_GUI)
    list(APPEND programs cuelock-client cuelock-editor)
    install(FILES editor/cuelock-editor.desktop vrclient/cuelock-client.desktop
            DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
    install(FILES scene/cuelock.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
    # What is loaded at run time, and so is not found from the programs' links.
    set(modules qtqml qtqml-models qtqml-workerscript qtquick qtquick-controls qtquick-layouts qtquick-templates
                qtquick-window quick3d)
    list(TRANSFORM modules PREPEND qml6-module-)
    list(JOIN modules ", " modules)
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "${modules}, qt6-qpa-plugins, libqt6svg6, libgl1-mesa-dri, fonts-dejavu-core")
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", fonts-inter, fonts-material-design-icons-iconfont")
  endif()
  add_custom_target(programs DEPENDS ${programs})
  install(TARGETS ${programs})
  # scripts/web puts the site's viewer there. The server looks for it at the same place beside its own folder.
  set(viewer ${PROJECT_BINARY_DIR}/share/cuelock/web)
  install(DIRECTORY ${viewer} DESTINATION share/cuelock OPTIONAL)
  install(CODE "if(NOT EXISTS \"${viewer}\")
                  message(WARNING \"The site's viewer is left out. To include it, run scripts/web ${PROJECT_BINARY_DIR} first.\")
                endif()")
  install(FILES packaging/server.toml packaging/cuelock-server.service DESTINATION ${doc_folder}/examples)
  # These belong at fixed places, outside any prefix, so only the package has them.
  install(FILES packaging/server.toml DESTINATION /etc/cuelock COMPONENT service EXCLUDE_FROM_ALL)
  install(FILES packaging/cuelock-server.service DESTINATION /lib/systemd/system COMPONENT service EXCLUDE_FROM_ALL)
  set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Cuelock ALL / ${PROJECT_BINARY_DIR} Cuelock service /)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA conffiles postinst prerm)
  list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${PROJECT_SOURCE_DIR}/packaging/)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
  set(CPACK_DEBIAN_PACKAGE_PREDEPENDS passwd)

  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_NAME cuelock)
  set(CPACK_PACKAGE_CONTACT "The Cuelock maintainers")
  set(CPACK_PACKAGE_DESCRIPTION
      "The programs of Cuelock, and the simulation library that they share.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, sqlite3")
  # It encodes clips. On a server its libraries would outweigh all the rest.
  if(CUELOCK_BUILD_GUI)
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", ffmpeg")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "speech-dispatcher, speech-dispatcher-espeak-ng")
    # For players' names in the scripts that Inter and DejaVu lack.
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", fonts-noto-core, fonts-droid-fallback")
  else()
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
  endif()
  include(CPack)
endif()
