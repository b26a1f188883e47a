#include "matchserver/web/templates.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include <kainjow/mustache.hpp>
#include <nlohmann/json.hpp>

#include "analysis/charts/markup.hpp"

namespace cuelock::matchserver::web {
namespace {

namespace mustache = kainjow::mustache;

struct EmbeddedFile {
  std::string_view name;
  std::string_view text;
};

constexpr std::array embedded_files{
#include "web_templates.inc"
};

mustache::data template_data(const nlohmann::ordered_json& value) {
  if (value.is_string()) return value.get_ref<const std::string&>();
  if (value.is_number()) return value.dump();
  if (!value.is_structured()) return value.is_boolean() && value.get<bool>();
  mustache::data data(value.is_array() ? mustache::data::type::list : mustache::data::type::object);
  for (const auto& item : value.items()) {
    if (value.is_array()) {
      data.push_back(template_data(item.value()));
    } else {
      data.set(item.key(), template_data(item.value()));
    }
  }
  return data;
}

}  // namespace

std::string render(std::string_view file, const nlohmann::ordered_json& values) {
  const auto* found = std::ranges::find(embedded_files, file, &EmbeddedFile::name);
  if (found == embedded_files.end()) throw std::logic_error("there is no template " + std::string(file));
  mustache::data data = template_data(values);
  // The library looks for included files among the values. Only a file's name has a dot, so no value can stand in for
  // one.
  for (const EmbeddedFile& included : embedded_files) {
    data.set(std::string(included.name), mustache::partial([text = included.text] { return std::string(text); }));
  }
  mustache::mustache parsed{std::string(found->text)};
  parsed.set_custom_escape([](const std::string& text) { return analysis::escaped(text); });
  std::string html = parsed.render(data);
  if (!parsed.is_valid()) throw std::logic_error(std::string(file) + ": " + parsed.error_message());
  return html;
}

}  // namespace cuelock::matchserver::web
