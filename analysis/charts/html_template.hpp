#pragma once

#include <span>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace cuelock::analysis {

/// A Mustache template that the build has put into the program.
struct EmbeddedFile {
  std::string_view name;
  std::string_view text;
};

/// Fills in the template with that name.
///
/// `{{value}}` is escaped, so that users' text stays text between tags, and in an attribute that is in double
/// quotes. Put only the program's own text in any other attribute. `{{{value}}}` is not escaped, and `{{> file.html}}`
/// includes another of the files. In `values`, null counts as false. Throws std::logic_error if the template is missing
/// or malformed.
std::string fill_template(std::span<const EmbeddedFile> files, std::string_view name,
                          const nlohmann::ordered_json& values);

}  // namespace cuelock::analysis
