find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(Iconv REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(ICAL_LIBRARY ical REQUIRED)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)

cuelock_library(cuelock_analysis)
target_link_libraries(cuelock_analysis PUBLIC cuelock_formats cuelock_os cuelock_wording
                      PRIVATE cuelock_database Eigen3::Eigen fmt::fmt Iconv::Iconv ${CSV_LIBRARY} ${ICAL_LIBRARY})
target_include_directories(cuelock_analysis SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
cuelock_embed_templates(drawing/templates drawing_templates.inc)
cuelock_embed_templates(drawing/draw_templates draw_templates.inc)
set_property(SOURCE drawing/specification_sheet.cpp drawing/printable_draw.cpp
             PROPERTY INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
