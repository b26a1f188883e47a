#include "matchserver/app/config_toml.hpp"

#include <algorithm>

#include "sim/formats/guarded_toml.hpp"
#include "sim/input_error.hpp"

namespace cuelock::matchserver {
namespace {

/// No key is deeper, and a hostile file could be thousands deep.
constexpr int max_sections = 3;

ConfigEntry::Value value_of(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* truth = node.as_boolean()) return truth->get();
  if (const auto* whole = node.as_integer()) return whole->get();
  if (const auto* section = node.as_table(); section != nullptr && section->empty()) return ConfigEntry::EmptySection{};
  const auto* list = node.as_array();
  if (list == nullptr) return {};
  std::vector<std::string> texts;
  for (const toml::node& item : *list) {
    const auto* text = item.as_string();
    if (text == nullptr) return {};
    texts.push_back(text->get());
  }
  return texts;
}

void collect(const toml::table& table, const std::string& prefix, int depth, std::vector<ConfigEntry>& entries) {
  for (const auto& [name, node] : table) {
    const std::string key = prefix + std::string(name.str());
    if (const auto* section = node.as_table(); section != nullptr && !section->empty() && depth < max_sections) {
      collect(*section, key + ".", depth + 1, entries);
    } else {
      entries.push_back({key, value_of(node), node.source().begin.line});
    }
  }
}

}  // namespace

std::vector<ConfigEntry> config_entries(std::string_view text, const std::string& file) {
  if (text.size() > max_config_bytes) throw InputError(file, 1, "a configuration may be at most 32 KB");
  std::vector<ConfigEntry> entries;
  try {
    collect(toml::parse(text), "", 0, entries);
  } catch (const toml::parse_error& error) {
    throw InputError(file, std::max<std::size_t>(1, error.source().begin.line),
                     std::string(error.description()) +
                         " (a configuration is TOML in UTF-8, with lines such as listen = \"127.0.0.1:7147\")");
  }
  std::ranges::stable_sort(entries, {}, &ConfigEntry::line);
  return entries;
}

}  // namespace cuelock::matchserver
