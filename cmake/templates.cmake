# Makes each HTML, CSS, JavaScript and SVG file in a folder one EmbeddedFile{name, text} row of `output`, in the build folder. A
# file's last line break is dropped, so that it can be included in the middle of a line.
function(cuelock_embed_templates folder output)
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  file(GLOB_RECURSE templates CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.html ${folder}/*.css
       ${folder}/*.js ${folder}/*.svg)
  set(rows "")
  foreach(template ${templates})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${template})
    file(READ ${folder}/${template} text)
    string(STRIP "${text}" text)
    string(APPEND rows "EmbeddedFile{\"${template}\", R\"template(${text})template\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${output} CONTENT "@rows@" @ONLY)
endfunction()
