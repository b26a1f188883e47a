# Compiles each library as one file, which reads the headers and instantiates each template once. A first build is then
# several times quicker. So the files of a library must not give one name to two things, even in unnamed namespaces.
function(cuelock_unite folder)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  foreach(target ${targets})
    get_target_property(type ${target} TYPE)
    if(NOT type STREQUAL STATIC_LIBRARY)
      continue()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # The build of a file at a time is the one that warns. Here one file's constants shadow another's variables, and
    # GCC's wider inlining raises false alarms.
    target_compile_options(${target} PRIVATE -w)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source ${sources})
      cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${source} generated)
      # A library may choose its own groups.
      get_source_file_property(chosen ${source} TARGET_DIRECTORY ${target} UNITY_GROUP)
      if(NOT generated AND NOT chosen)
        set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP all)
      endif()
    endforeach()
  endforeach()
  get_directory_property(inner DIRECTORY ${folder} SUBDIRECTORIES)
  foreach(subfolder ${inner})
    cuelock_unite(${subfolder})
  endforeach()
endfunction()
