find_package(fmt REQUIRED)

cuelock_library(cuelock_viewer)
target_include_directories(cuelock_viewer PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
cuelock_embed_templates(templates viewer_templates.inc)
if(NOT EMSCRIPTEN)
  target_link_libraries(cuelock_viewer PUBLIC cuelock_footage PRIVATE fmt::fmt)
  return()
endif()

# The rest of these three folders needs a database, threads or files, which a page does not have.
file(GLOB_RECURSE record CONFIGURE_DEPENDS ../record/*.cpp)
file(GLOB analysis CONFIGURE_DEPENDS ../analysis/coach/*.cpp ../analysis/practice/*.cpp ../analysis/puzzles/*.cpp
     ../analysis/statistics/*.cpp ../analysis/charts/*.cpp)
target_sources(cuelock_viewer PRIVATE ${record} ${analysis} ../analysis/review/evidence.cpp ../analysis/fairplay/window.cpp
                                      ../analysis/review/diagram.cpp ../analysis/review/review.cpp ../footage/ball_history.cpp)
target_link_libraries(cuelock_viewer PUBLIC cuelock_formats cuelock_scene_model cuelock_wording PRIVATE fmt::fmt sodium)

add_executable(viewer main.cpp)
target_link_libraries(viewer PRIVATE cuelock_viewer)
cuelock_page_module(viewer -sFILESYSTEM=0)
