# Builds numbered SQL files into a source file that defines migration_scripts().
function(cuelock_migration_scripts output)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(scripts "")
  foreach(file ${ARGN})
    file(READ ${file} text)
    string(APPEND scripts "R\"sql(${text})sql\",\n")
  endforeach()
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include <span>
namespace cuelock::database {
std::span<const char* const> migration_scripts() {
  static constexpr const char* scripts[] = {@scripts@};
  return scripts;
}
}
]])
endfunction()
