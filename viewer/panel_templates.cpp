#include "viewer/panel_templates.hpp"

#include <array>

#include "analysis/charts/html_template.hpp"

namespace cuelock::viewer {

std::string render_panel(std::string_view file, const nlohmann::ordered_json& values) {
  using analysis::EmbeddedFile;
  static constexpr std::array files{
#include "viewer_templates.inc"
  };
  return analysis::fill_template(files, file, values);
}

}  // namespace cuelock::viewer
