find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
# Its CMake package would also ask for a web server and for curl, which only its other parts use.
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
pkg_check_modules(encoders REQUIRED IMPORTED_TARGET libbrotlienc libturbojpeg)
find_package(OpenSSL 3 REQUIRED)

cuelock_library(cuelock_matchserver)
target_link_libraries(cuelock_matchserver PUBLIC cuelock_netcode cuelock_database cuelock_wording
                                          PRIVATE cuelock_viewer Boost::url fmt::fmt OpenSSL::Crypto PkgConfig::encoders
                                                  PkgConfig::prometheus)
target_include_directories(cuelock_matchserver PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
cuelock_embed_templates(web/templates web_templates.inc)
cuelock_embed_templates(../web/pages page_files.inc)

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
