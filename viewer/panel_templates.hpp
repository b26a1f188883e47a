#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace cuelock::viewer {

/// Fills one of the files in templates/.
std::string render_panel(std::string_view file, const nlohmann::ordered_json& values);

}  // namespace cuelock::viewer
