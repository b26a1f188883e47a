find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(LEMON_INCLUDE_DIR lemon/matching.h REQUIRED)

# A library that is compiled as one file has more sections than a plain Windows object can hold.
if(MINGW)
  add_compile_options(-Wa,-mbig-obj)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/sim/formats/[^/]*$")
add_library(cuelock_sim STATIC ${sources})
add_library(Cuelock::sim ALIAS cuelock_sim)
set_target_properties(cuelock_sim PROPERTIES EXPORT_NAME sim POSITION_INDEPENDENT_CODE ON)
target_compile_features(cuelock_sim PUBLIC cxx_std_20)
target_include_directories(cuelock_sim PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/cuelock>)
target_compile_options(cuelock_sim PRIVATE -idirafter${XXHASH_INCLUDE_DIR} -idirafter${LEMON_INCLUDE_DIR} -fno-math-errno
                                           -fno-semantic-interposition)

# Either flag alone leaves GCC free to fuse a multiply with an add. They are public because an inline function that a
# consumer compiles without them can replace the library's copy at link time.
target_compile_options(cuelock_sim PUBLIC -ffp-contract=off -fno-tree-vectorize)

# In a unity build, the table and its physics are one file, and what is built on them is another.
list(FILTER sources INCLUDE REGEX "/sim/(ball_return|bot|league|match|rules|stroke)/")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP games)
# It uses the names of the quantities, such as `length`, unqualified.
set_source_files_properties(table/parameters.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_subdirectory(formats)
