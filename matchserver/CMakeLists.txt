find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
# Its CMake package would also ask for a web server and for curl, which only its other parts use.
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)

# Each of the web pages' templates becomes one {name, text} row for web/templates.cpp. Its last line break is dropped,
# so that it can be included in the middle of a line.
set(template_folder ${CMAKE_CURRENT_SOURCE_DIR}/web/templates)
file(GLOB_RECURSE templates CONFIGURE_DEPENDS RELATIVE ${template_folder} ${template_folder}/*.html ${template_folder}/*.css)
set(rows "")
foreach(template ${templates})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${template_folder}/${template})
  file(READ ${template_folder}/${template} text)
  string(STRIP "${text}" text)
  string(APPEND rows "EmbeddedFile{\"${template}\", R\"template(${text})template\"},\n")
endforeach()
file(CONFIGURE OUTPUT web_templates.inc CONTENT "@rows@" @ONLY)

cuelock_library(cuelock_matchserver)
target_link_libraries(cuelock_matchserver PUBLIC cuelock_netcode cuelock_database cuelock_wording
                                          PRIVATE cuelock_analysis Boost::url fmt::fmt PkgConfig::prometheus)
target_include_directories(cuelock_matchserver PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(cuelock_matchserver SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})

add_executable(cuelock-server main.cpp)
target_link_libraries(cuelock-server PRIVATE cuelock_matchserver CLI11::CLI11)
target_compile_definitions(cuelock-server PRIVATE CUELOCK_VERSION="${PROJECT_VERSION}")
# A fifth of a busy server's time went to the C library's allocator. The sanitizers bring their own.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  find_library(MIMALLOC_LIBRARY mimalloc REQUIRED)
  target_link_libraries(cuelock-server PRIVATE ${MIMALLOC_LIBRARY})
endif()
# Not -O0: the linker gives the whole program this file's copies of the standard library's inline functions.
target_compile_options(cuelock-server PRIVATE -O1)
