find_package(nlohmann_json 3.11 REQUIRED)
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)
# Emscripten's standard library reads no floating-point numbers with from_chars.
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)

# Each preset becomes one {name, text} row for presets.cpp.
file(GLOB presets CONFIGURE_DEPENDS presets/*.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${presets})
set(rows "")
foreach(preset ${presets})
  cmake_path(GET preset STEM name)
  file(READ ${preset} text)
  string(APPEND rows "Preset{\"${name}\", R\"toml(${text})toml\"},\n")
endforeach()
file(CONFIGURE OUTPUT preset_rows.inc CONTENT "@rows@" @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(cuelock_formats STATIC ${sources})
add_library(Cuelock::formats ALIAS cuelock_formats)
set_target_properties(cuelock_formats PROPERTIES EXPORT_NAME formats POSITION_INDEPENDENT_CODE ON)
target_link_libraries(cuelock_formats PUBLIC cuelock_sim $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_include_directories(cuelock_formats PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(cuelock_formats PRIVATE -idirafter${TOMLPLUSPLUS_INCLUDE_DIR} -idirafter${FAST_FLOAT_INCLUDE_DIR})
