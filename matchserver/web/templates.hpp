#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace cuelock::matchserver::web {

/// Fills in a Mustache template from web/templates/, such as "ladder.html". The build embeds those files in the
/// program.
///
/// `{{value}}` is escaped, so that users' text stays text between tags. It is not made safe for an attribute, so put
/// only ids and other text of the server's own in those. `{{{value}}}` is not escaped, and `{{> file.html}}` includes
/// another file. In `values`, null counts as false. Throws std::logic_error if the template is missing or malformed.
std::string render(std::string_view file, const nlohmann::ordered_json& values);

}  // namespace cuelock::matchserver::web
